import { createHash, randomBytes } from 'node:crypto';
import { TOKEN_BYTES } from '@out-of-order/protocol';

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/** A token has 256 random bits, so a fast hash is as good as a slow one. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
