import { addMs, DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { type Due, newDue } from './due.ts';
import { neededUntil, RETURNS_WITHIN_MS, REVIEW_AFTER_MS } from './erasure.ts';
import { aSale } from './sales.fixtures.ts';

const NOW = '2026-03-10T12:00:00.000Z';
const account = { id: 'account', preferred: false };

const due = (more: Partial<Due>): Due => ({
  ...newDue(aSale(), 'sale', 'seller', NOW),
  accountId: 'account',
  ...more,
});
const paid = (daysAgo: number, more: Partial<Due> = {}): Due =>
  due({ status: 'paid', reference: 'reference', paidAt: addMs(NOW, -daysAgo * DAY_MS), ...more });

test.each<[string, Due[], number | null]>([
  ['no dues', [], null],
  ['its latest payment', [paid(20), paid(1), paid(40)], RETURNS_WITHIN_MS - DAY_MS],
  ['a payment 30 days old', [paid(30)], null],
  ['a due of nothing, which had no transfer', [paid(0, { reference: null })], null],
  ['a cancelled due', [due({ status: 'cancelled' })], null],
  ['a failed due', [due({ status: 'failed' })], REVIEW_AFTER_MS],
  ["another account's due", [due({ accountId: 'other' })], null],
  ['a due that follows the preferred account', [due({ accountId: null })], null],
  ['such a due that was sent to it', [paid(0, { accountId: null, sentToId: 'account' })], RETURNS_WITHIN_MS],
])("how long an erased payee's account is kept for %s", (_name, dues, forMs) => {
  expect(neededUntil(account, dues, NOW)).toBe(forMs && addMs(NOW, forMs));
});
