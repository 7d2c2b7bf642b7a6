import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token is too long to guess, so a fast hash is enough to store it by. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
