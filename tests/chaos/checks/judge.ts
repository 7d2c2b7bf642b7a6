import type { Journal } from '../journal.ts';
import { actionsAreThere, answersWereTrue } from './actions.ts';
import { invoicedExactlyOnce, stockAddsUp } from './depot.ts';
import type { Check, Evidence, Finding } from './evidence.ts';
import { toldExactlyOnce } from './inboxes.ts';
import { ledgerBalances, paidExactlyOnce } from './money.ts';
import { nobodySteppedIn, projectionsCaughtUp } from './projections.ts';

export const claims = {
  actions: 'every acknowledged action is there',
  payments: 'each sale is paid once, to the kobo',
  ledger: 'the ledger balances',
  stock: 'stock adds up, and is never oversold',
  invoices: 'each dispatch has one invoice, with no gap',
  projections: 'every projection has caught up',
  inboxes: 'no notification is doubled or lost',
  operator: 'no one had to step in',
  answers: 'no call failed but as an outage',
};

export type Claim = keyof typeof claims;
export type Verdict = Finding & { claim: Claim };

const checks: Record<Claim, Check> = {
  actions: actionsAreThere,
  payments: paidExactlyOnce,
  ledger: ledgerBalances,
  stock: stockAddsUp,
  invoices: invoicedExactlyOnce,
  projections: projectionsCaughtUp,
  inboxes: toldExactlyOnce,
  operator: nobodySteppedIn,
  answers: answersWereTrue,
};

export function judge(journal: Journal, evidence: Evidence): Verdict[] {
  return (Object.keys(checks) as Claim[]).map((claim) => ({ claim, ...checks[claim](journal, evidence) }));
}

export function broken(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.filter(({ violations }) => violations.length > 0);
}
