import { timingSafeEqual } from 'node:crypto';
import { type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { Sealer } from './sealer.ts';

const PROOF_LIFE_MS = 10 * MINUTE_MS;

export type ProvedPhone = { userId: string; phone: string };

function proofUntil(sealer: Sealer, { userId, phone }: ProvedPhone, expiresMs: number): string {
  return `${expiresMs}.${sealer.fingerprint(`phone-proof:${userId}:${phone}:${expiresMs}`)}`;
}

/** Auth's word that a user has just given the code sent to a phone. The BFF carries it to whoever needs it. */
export function issuePhoneProof(sealer: Sealer, proved: ProvedPhone, now: Instant): string {
  return proofUntil(sealer, proved, Date.parse(now) + PROOF_LIFE_MS);
}

export function provesPhone(sealer: Sealer, proof: string, claimed: ProvedPhone, now: Instant): boolean {
  const expiresMs = Number.parseInt(proof, 10);
  const given = Buffer.from(proof);
  const expected = Buffer.from(proofUntil(sealer, claimed, expiresMs));
  return expiresMs > Date.parse(now) && given.length === expected.length && timingSafeEqual(given, expected);
}
