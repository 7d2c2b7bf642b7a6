import { refuseCommonly } from '@tunlo/contracts/refusal';
import { keyedMutex } from '@tunlo/service-kit/mutex';
import type { Limit, Throttle } from '@tunlo/service-kit/throttle';
import { type AddressUse, addressLimit, limits } from './domain/limits.ts';

const LONGEST_QUEUE = 50;

type Check = () => Promise<boolean>;

/** Applies auth's limits, by account and by network address. */
export type Guard = {
  spend(applying: readonly Limit[], subject: string): Promise<void>;
  spendByAddress(use: AddressUse, address: string | null): Promise<void>;
  /** Checks a secret, unless this address has given too many wrong ones. */
  guess(address: string | null, isRight: Check): Promise<boolean>;
  /** Checks a password, unless this account or this address has had too many wrong ones. */
  guessPassword(account: string, address: string | null, isRight: Check): Promise<boolean>;
  forgive(account: string): Promise<void>;
};

export function createGuard(throttle: Throttle, addressLimitPerHour: number | undefined): Guard {
  const withLock = keyedMutex(LONGEST_QUEUE, () => refuseCommonly('tooMany'));

  function guess(address: string | null, isRight: Check): Promise<boolean> {
    if (!address || !addressLimitPerHour) return isRight();
    return throttle.guess(addressLimit('wrongGuesses', addressLimitPerHour), address, isRight);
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
    // One at a time, or many right passwords at once would fill the count before any was given back.
    guessPassword: (account, address, isRight) =>
      withLock(account, () => guess(address, () => throttle.guess(limits.wrongPasswords, account, isRight))),
    forgive: (account) => throttle.reset(limits.wrongPasswords, account),
  };
}
