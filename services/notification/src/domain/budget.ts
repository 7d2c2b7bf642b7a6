import type { Grade } from '@tunlo/contracts/notification/grades';
import { type Phrase, phrase } from '@tunlo/units/phrase';

/** A day's SMS: how many have been sent, and how many may be. */
export type Budget = { spent: number; most: number };

/** How much of the budget may be spent before each grade stops. An operator must hear of trouble regardless. */
const SHARES: Record<Grade, number> = { news: 0.7, payment: 0.9, warning: 1, code: 1, alert: Infinity };

export function isPastBudget(grade: Grade, { spent, most }: Budget): boolean {
  return spent >= Math.floor(most * SHARES[grade]);
}

/** Says how much has stopped, once anything has. */
export function budgetWarning(budget: Budget): Phrase | null {
  const stopped = (['code', 'payment', 'news'] as const).find((grade) => isPastBudget(grade, budget));
  return stopped ? phrase(`notification.alert.budget.${stopped}`, budget) : null;
}
