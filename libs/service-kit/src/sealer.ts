import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1.';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export type Sealer = {
  seal(secret: string): string;
  /** Throws if the text was changed, or was sealed under another key. */
  open(sealed: string): string;
  /** The same for the same secret, so that it can be compared or indexed without being stored. */
  fingerprint(secret: string): string;
};

/** Encrypts what must not rest or travel in clear: codes, identity numbers, account numbers. */
export function createSealer(sealKey: string): Sealer {
  const keyFor = (use: string): Buffer =>
    Buffer.from(hkdfSync('sha256', Buffer.from(sealKey, 'base64'), '', use, 32));
  const cipherKey = keyFor('seal');
  const fingerprintKey = keyFor('fingerprint');

  return {
    seal(secret: string): string {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, cipherKey, nonce);
      const parts = [nonce, cipher.update(secret, 'utf8'), cipher.final(), cipher.getAuthTag()];
      return FORMAT + Buffer.concat(parts).toString('base64url');
    },
    open(sealed: string): string {
      const bytes = Buffer.from(sealed.slice(FORMAT.length), 'base64url');
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv(CIPHER, cipherKey, nonce, { authTagLength: TAG_BYTES });
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]).toString();
    },
    fingerprint: (secret: string): string =>
      createHmac('sha256', fingerprintKey).update(secret).digest('base64url'),
  };
}
