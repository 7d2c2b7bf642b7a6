import { wholeNumber } from '@tunlo/contracts/event-fields';
import { day } from '@tunlo/contracts/fields';
import type { Age, Debt, Dispatch } from '@tunlo/contracts/settlement/selling';
import { sumOf } from '@tunlo/units/money';
import { addDays, addMs, DAY_MS, type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import * as z from 'zod';
import { sumsOf } from './invoice.ts';

/** A running total of invoices. What is owed is kept by its due day, so that it can be aged without reading any. */
export const balanceSchema = z.object({
  /** Oldest first. */
  owed: z.array(z.object({ dueOn: day, count: z.int(), amountKobo: z.int() })),
  overpaidKobo: wholeNumber,
});
export type Balance = z.infer<typeof balanceSchema>;

export const NO_BALANCE: Balance = { owed: [], overpaidKobo: 0 };

export const owedKobo = ({ owed }: Pick<Balance, 'owed'>): number =>
  sumOf(owed, ({ amountKobo }) => amountKobo);

function count(balance: Balance, dispatch: Dispatch, sign: 1 | -1): Balance {
  const { outstandingKobo, overpaidKobo } = sumsOf(dispatch);
  const { dueOn } = dispatch;
  const was = balance.owed.find((row) => row.dueOn === dueOn) ?? { count: 0, amountKobo: 0 };
  const row = {
    dueOn,
    count: was.count + (outstandingKobo > 0 ? sign : 0),
    amountKobo: was.amountKobo + sign * outstandingKobo,
  };
  const owed = [...balance.owed.filter((other) => other !== was), ...(row.count > 0 ? [row] : [])];
  owed.sort((a, b) => a.dueOn.localeCompare(b.dueOn));
  return { owed, overpaidKobo: balance.overpaidKobo + sign * overpaidKobo };
}

/** `before` is null for a new invoice. */
export function rebalanced(balance: Balance, before: Dispatch | null, after: Dispatch): Balance {
  return count(before ? count(balance, before, -1) : balance, after, 1);
}

/** Each age but the oldest, with the most days overdue that it takes. */
const AGES: [Age, number][] = [
  ['notDue', 0],
  ['upTo30', 30],
  ['upTo60', 60],
  ['upTo90', 90],
];

/** The due days of the invoices that are so late today. */
export function dueDaysOf(age: Age | 'overdue', now: Instant): { dueFrom?: string; dueBefore?: string } {
  const today = lagosDay(now);
  if (age === 'overdue') return { dueBefore: today };
  const firstDays = AGES.map(([, mostDays]) => addDays(today, -mostDays));
  const place = age === 'over90' ? AGES.length : AGES.findIndex(([name]) => name === age);
  return { dueFrom: firstDays[place], dueBefore: firstDays[place - 1] };
}

/** Days are compared as text, since a list of buyers ages thousands. */
export function debtOf(balance: Balance, now: Instant): Debt {
  const today = lagosDay(now);
  const ages = AGES.map(([age, mostDays]) => ({ age, firstDay: addDays(today, -mostDays) }));
  const byAge = { notDue: 0, upTo30: 0, upTo60: 0, upTo90: 0, over90: 0 };
  for (const { dueOn, amountKobo } of balance.owed)
    byAge[ages.find(({ firstDay }) => dueOn >= firstDay)?.age ?? 'over90'] += amountKobo;
  const late = balance.owed.filter(({ dueOn }) => dueOn < today);
  const overdue = {
    count: sumOf(late, (row) => row.count),
    amountKobo: owedKobo({ owed: late }),
    ...(late[0] && { since: addMs(startOfLagosDay(late[0].dueOn), DAY_MS) }),
  };
  return { owedKobo: owedKobo(balance), byAge, overdue, overpaidKobo: balance.overpaidKobo };
}
