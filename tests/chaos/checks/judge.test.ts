import { expect, test } from 'vitest';
import type { Journal } from '../journal.ts';
import type { Evidence } from './evidence.ts';
import { soundRun } from './judge.fixtures.ts';
import { broken, type Claim, judge } from './judge.ts';

function first<T>(items: T[]): T & object {
  const [item] = items;
  if (!item) throw new Error('The fixture has none');
  return item;
}

const change = <T>(items: T[], changes: Partial<T>) => Object.assign(first(items), changes);
const repeat = <T>(items: T[], changes: Partial<T> = {}) => items.push({ ...first(items), ...changes });
const news = (evidence: Evidence) => first(evidence.inboxes).notifications;

test('a sound run breaks no claim', () => {
  const { journal, evidence } = soundRun();
  expect(broken(judge(journal, evidence))).toEqual([]);
});

test.each<[string, Claim, (evidence: Evidence, journal: Journal) => unknown]>([
  ['a lost sale', 'actions', (e) => e.bins.pop()],
  ['a lost receipt', 'actions', (e) => change(e.bins, { status: 'delivered' })],
  ['a lost weighing', 'actions', (e) => change(first(e.bins).lines, { weightGrams: 10_000 })],
  ['a bin that no one filled', 'actions', (e) => repeat(e.bins, { id: 'ghost', status: 'open' })],
  ['a lost registration', 'actions', (e) => e.errands.pop()],
  ['a second transfer', 'payments', (e) => repeat(e.transfers, { reference: 'a-3' })],
  ['a second transfer under one reference', 'payments', (e) => repeat(e.transfers)],
  [
    'a second transfer on its way',
    'payments',
    (e) => repeat(e.transfers, { reference: 'a-3', status: 'pending' }),
  ],
  ['a transfer one kobo short', 'payments', (e) => change(e.transfers, { amount: 2555_75 })],
  ['a transfer to the wrong person', 'payments', (e) => change(e.transfers, { account_number: '222' })],
  ['a reversal that was missed', 'payments', (e) => change(e.transfers, { status: 'reversed' })],
  ['a due that was never booked', 'payments', (e) => e.dues.pop()],
  ['a due left unpaid', 'payments', (e) => change(e.dues, { status: 'paying' })],
  ['an entry booked twice', 'ledger', (e) => repeat(e.ledger)],
  ['a running total that drifted', 'ledger', (e) => e.balancesKobo.storage++],
  ['money gone and not booked', 'ledger', (e) => repeat(e.transfers, { account_number: '999' })],
  ['stock that vanished', 'stock', (e) => e.depot.allDepots.pop()],
  ['a debt with no invoice', 'invoices', (e) => e.balancesKobo.owedByBuyers++],
  ['a stale projection', 'projections', (e) => change(e.projections, { kept: { ada: 1 } })],
  [
    'a projection of what its owner lost',
    'projections',
    (e) => change(e.projections, { kept: { ada: 2, bola: 1 } }),
  ],
  [
    'a projection compared with nothing',
    'projections',
    (e) => change(e.projections, { owned: {}, kept: {} }),
  ],
  ['a sale counted twice for its agent', 'projections', (e) => change(e.agents, { sales: 2 })],
  [
    'a payment that its bin missed',
    'projections',
    (e) => Object.assign(first(e.bins).sale ?? {}, { sellerPaid: false }),
  ],
  [
    'a subscriber that never came back',
    'projections',
    (e) => e.backlog.push({ queue: 'cart to agent', events: null }),
  ],
  ['an event told twice', 'inboxes', (e) => repeat(news(e))],
  ['a fact told twice', 'inboxes', (e) => repeat(news(e), { at: 'later' })],
  ['a lost notification', 'inboxes', (e) => news(e).pop()],
  ['an alert', 'operator', (e) => e.callsForOperator.push({ code: 'settlement.alert.strays' })],
  ['a sound event parked', 'operator', (e) => repeat(e.parked, { payload: '{}' })],
  ['poison that vanished', 'operator', (e) => e.parked.pop()],
  ['an internal error', 'answers', (_e, journal) => journal.surprises.push('sell: common.internal')],
])('%s breaks the claim on %s', (_name, claim, spoil) => {
  const { journal, evidence } = soundRun();
  spoil(evidence, journal);
  expect(broken(judge(journal, evidence)).map((verdict) => verdict.claim)).toContain(claim);
});
