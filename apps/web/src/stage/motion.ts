const preference = matchMedia('(prefers-reduced-motion: reduce)');

/** When true, nothing shakes or flashes. */
export function wantsCalm(): boolean {
  return preference.matches;
}
