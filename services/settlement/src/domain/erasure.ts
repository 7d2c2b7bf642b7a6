import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import { type Due, unpaidStatuses } from './due.ts';

/** How long after it was paid a transfer is taken to be able to come back. Banks return most within days. */
export const RETURNS_WITHIN_MS = 30 * DAY_MS;
/** When a due has no end in sight, its account is looked at again after this long. */
export const REVIEW_AFTER_MS = DAY_MS;

type Account = { id: string; preferred: boolean };

/** It has gone there, or would go there if it were sent again. */
function goesTo(due: Due, { id, preferred }: Account): boolean {
  return due.sentToId === id || (due.accountId === null ? preferred : due.accountId === id);
}

function needsAccountUntil(due: Due, now: Instant): Instant {
  if (unpaidStatuses.includes(due.status)) return addMs(now, REVIEW_AFTER_MS);
  return due.paidAt && due.reference ? addMs(due.paidAt, RETURNS_WITHIN_MS) : now;
}

/** Until when an erased payee's account must stay for their dues to be paid. Null once none can need it. */
export function neededUntil(account: Account, dues: readonly Due[], now: Instant): Instant | null {
  const until = dues
    .filter((due: Due): boolean => goesTo(due, account))
    .map((due: Due): Instant => needsAccountUntil(due, now))
    .reduce((latest: Instant, each: Instant): Instant => (each > latest ? each : latest), now);
  return until > now ? until : null;
}
