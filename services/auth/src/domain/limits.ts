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

/** Three codes in a million are right at any time, so a patient guesser is also held to a daily count. */
const wrongCodes: [Limit, Limit] = [
  { name: 'wrong-codes', most: 10, windowMs: 15 * MINUTE_MS, refuse: tooManyTries },
  { name: 'wrong-codes-daily', most: 30, windowMs: DAY_MS, refuse: tooManyTries },
];

/**
 * How well an account knows whoever is guessing: by a sign-in, by a device's secret, by an address and browser that
 * it has signed in from, or not at all. Each has tries of its own, so that a stranger cannot use up the owner's.
 * A former device has signed in only with an earlier password, and so may be an intruder's.
 */
export const standings = ['signedIn', 'device', 'formerDevice', 'network', 'stranger'] as const;
export type Standing = (typeof standings)[number];

export const limits = {
  wrongPasswords,
  wrongCodes,
  proofCodesByUser: sent('proof-codes-by-user', 5, 15),
  /** Looser than one user's, so that no one account can use up the codes of another's phone. */
  proofCodesToPhone: sent('proof-codes-to-phone', 15, 40),
  loginCodesToPhone: sent('login-codes', 5, 10),
  standInCodesByUser: sent('stand-in-codes', 5, 10),
  resetCodesToPhone: sent('reset-codes', 5, 10),
  resetLinksToEmail: sent('reset-links', 5, 10),
};

export type AddressUse = 'wrongGuesses' | 'messages' | 'registrations';

export function addressLimit(use: AddressUse, perHour: number): Limit {
  return { name: `address-${use}`, most: perHour, windowMs: HOUR_MS, refuse: tooManyTries };
}
