import type { Grade } from '@tunlo/contracts/notification/grades';
import { type Instant, lagosDay } from '@tunlo/units/time';
import { type Budget, isPastBudget } from './budget.ts';
import type { Letter } from './letter.ts';

/** What the caps know of a message. `causedBy` is the seller whose sale it is, or the agent who serves a walk-in. */
export type Rationed = Pick<Letter, 'channel' | 'to' | 'isProved'> & {
  grade: Grade;
  causedBy: string | null;
  isForWalkIn: boolean;
};

type Cap = {
  per: 'hour' | 'day';
  /** Each grade is counted apart, so that a flood of news keeps no warning out. One left out has no cap. */
  most: Partial<Record<Grade, number>>;
  /** Whose count a message adds to, if the cap covers it. */
  of(message: Rationed): string | false | null;
};

/** The codes and links that a user asks for are limited by auth, which can tell them when to ask again. */
const caps = {
  unprovedPhone: {
    per: 'day',
    most: { news: 10, payment: 20, warning: 10, alert: 20 },
    of: ({ channel, isProved, to }) => channel === 'sms' && !isProved && to,
  },
  provedPhone: {
    per: 'day',
    most: { news: 100, payment: 100, warning: 10, alert: 20 },
    of: ({ channel, isProved, to }) => channel === 'sms' && isProved && to,
  },
  address: {
    per: 'day',
    most: { news: 20, payment: 20, warning: 10 },
    of: ({ channel, to }) => channel === 'email' && to,
  },
  seller: {
    per: 'day',
    most: { news: 24, payment: 10 },
    of: ({ isForWalkIn, causedBy }) => !isForWalkIn && causedBy,
  },
  walkInsHourly: {
    per: 'hour',
    most: { code: 40, payment: 40 },
    of: ({ isForWalkIn, causedBy }) => isForWalkIn && causedBy,
  },
  walkInsDaily: {
    per: 'day',
    most: { code: 200, payment: 200 },
    of: ({ isForWalkIn, causedBy }) => isForWalkIn && causedBy,
  },
  // Agent by agent, so that no one agent can shut a phone's owner out of the others.
  walkInPhone: {
    per: 'day',
    most: { code: 12 },
    of: ({ isForWalkIn, causedBy, to }) => isForWalkIn && `${causedBy} ${to}`,
  },
} satisfies Record<string, Cap>;

/** A count that a message adds to, and the most that it may reach. */
export type Allowance = { key: string; most: number };

export function allowancesOf(message: Rationed, now: Instant): Allowance[] {
  const { channel, grade } = message;
  const periods = { hour: now.slice(0, 13), day: lagosDay(now) };
  return Object.entries<Cap>(caps).flatMap(([name, cap]): Allowance[] => {
    const [most, subject] = [cap.most[grade], cap.of(message)];
    return most && subject
      ? [{ key: [name, channel, grade, periods[cap.per], subject].join(' '), most }]
      : [];
  });
}

const NEWCOMERS_SHARE = 0.25;

/** Anyone can have a code sent to any number. Those to numbers that no one has proved cannot use up the members' SMS. */
export function newcomersAllowance(dailyBudget: number, now: Instant): Allowance {
  return { key: `newcomers ${lagosDay(now)}`, most: Math.ceil(dailyBudget * NEWCOMERS_SHARE) };
}

export type Ration = 'allowed' | 'capped' | 'pastBudget';

/** Judges messages one after another, counting each that it allows against those that follow. */
export function rationer(
  used: ReadonlyMap<string, number>,
  budget: Budget,
): (grade: Grade, allowances: readonly Allowance[]) => Ration {
  const counts = new Map(used);
  let { spent } = budget;
  return (grade, allowances) => {
    if (allowances.some(({ key, most }) => (counts.get(key) ?? 0) >= most)) return 'capped';
    if (isPastBudget(grade, { ...budget, spent })) return 'pastBudget';
    for (const { key } of allowances) counts.set(key, (counts.get(key) ?? 0) + 1);
    spent += 1;
    return 'allowed';
  };
}

/** A code is awaited, so it waits for room. Past the budget all but news does, since its reader is not to blame. */
export function waitsForRoom(grade: Grade, ration: Exclude<Ration, 'allowed'>): boolean {
  return ration === 'capped' ? grade === 'code' : grade !== 'news';
}
