// Plain JavaScript, because a checkout asks before anything is installed or built.

/** The versions of Node that Prisma supports. */
export const NODE_RANGE = '^20.19 || ^22.12 || >=24.0';

/**
 * @param {string} version Such as `22.11.0`.
 * @returns {string | undefined} A warning, if the version is outside the range.
 */
export function warnOfNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24;
  if (isSupported) return undefined;
  return `Out of Order needs Node 20.19 or a later 20, 22.12 or a later 22, or 24 and up. This is ${version}, so it may fail.`;
}
