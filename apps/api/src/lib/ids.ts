import { randomBytes } from 'node:crypto';

/** 96 random bits, safe in a URL, and never starting with a dash that a shell would take for a flag. */
export function newId(): string {
  const id = randomBytes(12).toString('base64url');
  return id.startsWith('-') ? newId() : id;
}
