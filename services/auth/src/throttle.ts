import { refuse } from '@tunlo/contracts/auth/refusals';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { Clock } from '@tunlo/service-kit/clock';
import type { Sealer } from '@tunlo/service-kit/sealer';
import type { Counters } from '@tunlo/service-kit/store/counters';
import { takeTurns } from '@tunlo/service-kit/turns';
import { addMs, MINUTE_MS, msBetween } from '@tunlo/units/time';
import { type AddressUse, addressLimit, type Limit, limits } from './domain/limits.ts';

const LONGEST_QUEUE = 50;

type Check = () => Promise<boolean>;

/** The counts are in MongoDB, so they hold across copies of the service. */
export type Throttle = {
  /** Counts one use against each limit, and refuses past any of them. */
  spend(applying: readonly Limit[], subject: string): Promise<void>;
  spendByAddress(use: AddressUse, address: string | null): Promise<void>;
  /** Checks a secret, unless this address has given too many wrong ones. */
  guess(address: string | null, isRight: Check): Promise<boolean>;
  /** Checks a password, unless this account or this address has had too many wrong ones. */
  guessPassword(account: string, address: string | null, isRight: Check): Promise<boolean>;
  forgive(account: string): Promise<void>;
};

export function createThrottle(
  counters: Counters,
  clock: Clock,
  sealer: Sealer,
  addressLimitPerHour: number | undefined,
): Throttle {
  const inTurn = takeTurns(LONGEST_QUEUE, () => refuseCommonly('tooMany'));

  /** A fingerprint, since what people type as their name is now and then their password. */
  const keyOf = (limit: Limit, subject: string): string => `${limit.name}:${sealer.fingerprint(subject)}`;

  async function take(limit: Limit, subject: string): Promise<void> {
    const now = clock.now();
    const { count, resetsAt } = await counters.add(keyOf(limit, subject), now, addMs(now, limit.windowMs));
    if (count <= limit.most) return;
    throw refuse(limit.refusal, { minutes: Math.ceil(msBetween(now, resetsAt) / MINUTE_MS) });
  }

  /** A guess counts as wrong until it is known not to be, so guesses made at once cannot outrun the count. */
  async function counted(limit: Limit, subject: string, isRight: Check): Promise<boolean> {
    await take(limit, subject);
    let wrong = false;
    try {
      wrong = !(await isRight());
      return !wrong;
    } finally {
      if (!wrong) await counters.giveBack(keyOf(limit, subject));
    }
  }

  function guess(address: string | null, isRight: Check): Promise<boolean> {
    if (!address || !addressLimitPerHour) return isRight();
    return counted(addressLimit('wrongGuesses', addressLimitPerHour), address, isRight);
  }

  return {
    guess,
    async spend(applying: readonly Limit[], subject: string): Promise<void> {
      for (const limit of applying) await take(limit, subject);
    },
    async spendByAddress(use: AddressUse, address: string | null): Promise<void> {
      if (address && addressLimitPerHour) await take(addressLimit(use, addressLimitPerHour), address);
    },
    // In turn, or many right passwords at once would fill the count before any was given back.
    guessPassword: (account: string, address: string | null, isRight: Check): Promise<boolean> =>
      inTurn(account, () => guess(address, () => counted(limits.wrongPasswords, account, isRight))),
    forgive: (account: string): Promise<void> => counters.clear(keyOf(limits.wrongPasswords, account)),
  };
}
