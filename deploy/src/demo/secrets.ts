import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { newKeys, newSandboxKeys } from '../secrets/keys.ts';
import { replaceJson } from './json-file.ts';

const secretsSchema = z.object({
  /** Tells this demo from others on the same MongoDB. */
  demoId: z.string().min(1),
  JWT_PRIVATE_KEY: z.string().min(1),
  JWT_PUBLIC_KEY: z.string().min(1),
  SEAL_KEY: z.string().min(1),
  PAYSTACK_SECRET_KEY: z.string().min(1),
  TERMII_API_KEY: z.string().min(1),
});

export type Secrets = z.output<typeof secretsSchema>;

/** Made on the first start and never again: what was sealed with them is lost without them. */
export function loadSecrets(file: string): Secrets {
  if (!existsSync(file))
    replaceJson(file, { demoId: randomBytes(16).toString('hex'), ...newKeys(), ...newSandboxKeys() });
  const text = readFileSync(file, 'utf8');
  try {
    return secretsSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${file} is damaged. Restore it, or delete its folder to begin a new demo.`, { cause });
  }
}
