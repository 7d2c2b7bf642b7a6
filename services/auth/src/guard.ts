import { refuseCommonly } from '@tunlo/contracts/refusal';
import { keyedMutex } from '@tunlo/service-kit/mutex';
import type { Limit, Throttle } from '@tunlo/service-kit/throttle';
import { type AddressUse, addressLimit, limits, type Standing, standings } from './domain/limits.ts';

const LONGEST_QUEUE = 50;

type Check = () => Promise<boolean>;

export type Guesser = { account: string; standing: Standing; address: string | null };

const subjectOf = ({ account, standing }: Omit<Guesser, 'address'>): string =>
  standing === 'stranger' ? account : `${standing}:${account}`;

/** Applies auth's limits, by account and by network address. */
export type Guard = {
  spend(applying: readonly Limit[], subject: string): Promise<void>;
  spendByAddress(use: AddressUse, address: string | null): Promise<void>;
  /** Checks a secret, unless this address has given too many wrong ones. */
  guess(address: string | null, isRight: Check): Promise<boolean>;
  /** Checks a password, unless this account or this address has had too many wrong ones. */
  guessPassword(guesser: Guesser, isRight: Check): Promise<boolean>;
  /** Likewise for the code of a second factor. */
  guessCode(guesser: Guesser, isRight: Check): Promise<boolean>;
  /** Clears the counts of one kind of wrong guess. */
  forgive(account: string, wrong: 'wrongPasswords' | 'wrongCodes'): Promise<void>;
};

export function createGuard(throttle: Throttle, addressLimitPerHour: number | undefined): Guard {
  const withLock = keyedMutex(LONGEST_QUEUE, () => refuseCommonly('tooMany'));

  function guess(address: string | null, isRight: Check): Promise<boolean> {
    if (!address || !addressLimitPerHour) return isRight();
    return throttle.guess(addressLimit('wrongGuesses', addressLimitPerHour), address, isRight);
  }

  function guessAt(limit: Limit, guesser: Guesser, isRight: Check): Promise<boolean> {
    const subject = subjectOf(guesser);
    // Strangers may share the owner's address, so its limit does not hold someone who has shown a secret.
    const address = ['network', 'stranger'].includes(guesser.standing) ? guesser.address : null;
    // One at a time, or many right guesses at once would fill the count before any was given back.
    return withLock(subject, () => guess(address, () => throttle.guess(limit, subject, isRight)));
  }

  return {
    guess,
    async spend(applying, subject) {
      for (const limit of applying) await throttle.spend(limit, subject);
    },
    async spendByAddress(use, address) {
      if (address && addressLimitPerHour)
        await throttle.spend(addressLimit(use, addressLimitPerHour), address);
    },
    guessPassword: (guesser, isRight) => guessAt(limits.wrongPasswords, guesser, isRight),
    guessCode(guesser, isRight) {
      const [brief, daily] = limits.wrongCodes;
      return guessAt(brief, guesser, () => throttle.guess(daily, subjectOf(guesser), isRight));
    },
    async forgive(account, wrong) {
      for (const limit of [limits[wrong]].flat())
        for (const standing of standings) await throttle.reset(limit, subjectOf({ account, standing }));
    },
  };
}
