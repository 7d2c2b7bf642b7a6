import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Limit } from '@tunlo/service-kit/throttle';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';

const tooManyTries: Limit['refuse'] = (minutes) => refuse('tooManyTries', { minutes });
const tooManySent: Limit['refuse'] = (minutes) => refuse('tooManySent', { minutes });

function sent(name: string, perHour: number, perDay: number): Limit[] {
  return [
    { name: `${name}-hourly`, most: perHour, windowMs: HOUR_MS, refuse: tooManySent },
    { name: `${name}-daily`, most: perDay, windowMs: DAY_MS, refuse: tooManySent },
  ];
}

const wrongPasswords: Limit = {
  name: 'wrong-passwords',
  most: 10,
  windowMs: 15 * MINUTE_MS,
  refuse: tooManyTries,
};

export const limits = {
  wrongPasswords,
  proofCodesByUser: sent('proof-codes-by-user', 5, 15),
  /** Looser than one user's, so that no one account can use up the codes of another's phone. */
  proofCodesToPhone: sent('proof-codes-to-phone', 15, 40),
  resetCodesToPhone: sent('reset-codes', 5, 10),
  resetLinksToEmail: sent('reset-links', 5, 10),
};

export type AddressUse = 'wrongGuesses' | 'messages' | 'registrations';

export function addressLimit(use: AddressUse, perHour: number): Limit {
  return { name: `address-${use}`, most: perHour, windowMs: HOUR_MS, refuse: tooManyTries };
}
