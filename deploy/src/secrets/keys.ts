import { generateKeyPairSync, randomBytes } from 'node:crypto';

export type Keys = Record<'JWT_PRIVATE_KEY' | 'JWT_PUBLIC_KEY' | 'SEAL_KEY', string>;
export type SandboxKeys = Record<'PAYSTACK_SECRET_KEY' | 'TERMII_API_KEY', string>;

export function newSymmetricKey(): string {
  return randomBytes(32).toString('base64');
}

export function newKeys(): Keys {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
  return {
    JWT_PRIVATE_KEY: privateKey,
    JWT_PUBLIC_KEY: publicKey,
    SEAL_KEY: newSymmetricKey(),
  };
}

export function newSandboxKeys(): SandboxKeys {
  return {
    PAYSTACK_SECRET_KEY: `sk_test_${randomBytes(20).toString('hex')}`,
    TERMII_API_KEY: randomBytes(24).toString('hex'),
  };
}

/** Needs no escaping in an address. It starts with a letter, or NATS would try to read it as a number. */
export function newPassword(): string {
  return `p${randomBytes(24).toString('hex')}`;
}
