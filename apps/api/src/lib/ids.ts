import { createHash, randomBytes } from 'node:crypto';

/** 96 random bits, safe in a URL, and never starting with a dash that a shell would take for a flag. */
export function newId(): string {
  const id = randomBytes(12).toString('base64url');
  return id.startsWith('-') ? newId() : id;
}

/** The same id for the same parts, in the form of `newId`. */
export function idFrom(...parts: string[]): string {
  const id = createHash('sha256').update(parts.join(' ')).digest().subarray(0, 12).toString('base64url');
  return id.replace(/^-/, '_');
}

/** The id of what a player asks to make. A repeat of the request gets the same one, and so finds what the first made. */
export function idForRequest(playerId: string, requestId: string | undefined): string {
  return requestId === undefined ? newId() : idFrom(playerId, requestId);
}
