import type { SecondFactorSetUp } from '@tunlo/contracts/auth/views';
import type { Instant } from '@tunlo/units/time';
import { Secret, TOTP } from 'otpauth';

/** The only kind that every authenticator app reads. */
const KIND = { issuer: 'Tunlo', algorithm: 'SHA1', digits: 6, period: 30 };
const RECOVERY_CODES = 10;
/** 120 bits: too many to guess, so a fast hash is enough to store a code by. */
const RECOVERY_BYTES = 15;

export function newTotp(username: string): SecondFactorSetUp {
  const totp = new TOTP({ ...KIND, label: username });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The step whose code this is, if that is the present one or next to it. */
export function stepOf(secret: string, code: string, now: Instant): number | null {
  const totp = new TOTP({ ...KIND, secret });
  const timestamp = Date.parse(now);
  const delta = /^\d+$/.test(code) ? totp.validate({ token: code, timestamp, window: 1 }) : null;
  return delta === null ? null : totp.counter({ timestamp }) + delta;
}

export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, (): string =>
    new Secret({ size: RECOVERY_BYTES }).base32.replace(/(.{4})(?=.)/g, '$1-'),
  );
}
