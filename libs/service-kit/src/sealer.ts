import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1.';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The format, then at least a nonce and a tag in base64url. */
const SEALED = /v1\.[\w-]{38,}/g;

export type Sealer = {
  seal(secret: string): string;
  /** Throws if the text was changed, or was sealed under a key that is not here. */
  open(sealed: string): string;
  /** The same for the same secret, whatever the seal key, so that it can be compared or indexed without being stored. */
  fingerprint(secret: string): string;
  /** The text, with whatever in it was sealed under one of the other keys sealed afresh. */
  reseal(text: string): string;
};

/** What lets the seal key change. Each is 32 bytes in base64. */
export type FurtherKeys = { otherKeys?: readonly string[]; fingerprintKey?: string };

const derive = (key: string, use: string): Buffer =>
  Buffer.from(hkdfSync('sha256', Buffer.from(key, 'base64'), '', use, 32));

/** The fingerprint key of a deployment that has set none. The seal key cannot be worked out from it. */
export const fingerprintKeyOf = (sealKey: string): string =>
  derive(sealKey, 'fingerprint').toString('base64');

function sealWith(key: Buffer, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const parts = [nonce, cipher.update(secret, 'utf8'), cipher.final(), cipher.getAuthTag()];
  return FORMAT + Buffer.concat(parts).toString('base64url');
}

/** A sealed text does not name its key: its tag tells the right one. Null if that is none of these. */
function openWith(keys: readonly Buffer[], sealed: string): string | null {
  const bytes = Buffer.from(sealed.slice(FORMAT.length), 'base64url');
  for (const key of keys) {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    const secret = decipher
      .setAuthTag(bytes.subarray(-TAG_BYTES))
      .update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    try {
      return Buffer.concat([secret, decipher.final()]).toString();
    } catch {
      // The tag does not match, which is the only way for `final` to fail.
    }
  }
  return null;
}

export class WrongKeyError extends Error {
  override readonly name = 'WrongKeyError';
}

/** Encrypts what must not rest or travel in clear: codes, identity numbers, account numbers. */
export function createSealer(
  sealKey: string,
  { otherKeys = [], fingerprintKey = fingerprintKeyOf(sealKey) }: FurtherKeys = {},
): Sealer {
  const current = derive(sealKey, 'seal');
  const others = otherKeys.filter((key) => key !== sealKey).map((key) => derive(key, 'seal'));
  const hmacKey = Buffer.from(fingerprintKey, 'base64');

  return {
    seal: (secret) => sealWith(current, secret),
    open(sealed) {
      const secret = openWith([current, ...others], sealed);
      if (secret === null) throw new WrongKeyError('It was changed, or sealed under a key that is not here');
      return secret;
    },
    fingerprint: (secret) => createHmac('sha256', hmacKey).update(secret).digest('base64url'),
    reseal: (text) =>
      text.replace(SEALED, (sealed: string): string => {
        const secret = openWith(others, sealed);
        return secret === null ? sealed : sealWith(current, secret);
      }),
  };
}

function lackKey(): never {
  throw new Error("This service's settings have no SEAL_KEY");
}

/** For a service that keeps no secrets. */
export const keylessSealer: Sealer = {
  seal: lackKey,
  open: lackKey,
  fingerprint: lackKey,
  reseal: (text) => text,
};
