import { expect, test } from 'vitest';
import { type Due, newDue } from '../../domain/due.ts';
import { balanceKobo } from '../../domain/ledger.ts';
import { aSale, NOW } from '../../domain/sales.fixtures.ts';
import { meetCharges } from './charges.ts';

function dueOf(binId: string, amountKobo: number, more: Partial<Due> = {}): Due {
  return { ...newDue({ ...aSale(), binId }, 'profit', 'agent', NOW), amountKobo, ...more };
}

const charges = [{ disputeId: 'd', round: 0, binId: 'b', owedKobo: 500 }];

test("a charge takes its own sale's dues, then the oldest, and no more than is owed", () => {
  const met = meetCharges([dueOf('a', 400), dueOf('b', 300), dueOf('c', 400)], { charges }, NOW);
  expect(met.dues.map(({ amountKobo, chargedKobo, status }) => [amountKobo, chargedKobo, status])).toEqual([
    [200, 200, 'waiting'],
    [0, 300, 'paid'],
    [400, undefined, 'waiting'],
  ]);
  expect([met.charges[0]?.owedKobo, balanceKobo(met.entries, 'owedByAgents')]).toEqual([0, -500]);
});

test('a charge that comes back to a due books each taking apart', () => {
  const own = {
    ...aSale(),
    binId: 'b',
    totalKobo: 150,
    profitKobo: 50,
    payment: { method: 'cash' },
  } as const;
  const first = meetCharges([dueOf('a', 900)], { charges }, NOW, [own]);
  const second = meetCharges(first.dues, first, NOW);
  const entries = [...first.entries, ...second.entries];
  expect(entries.map(({ amountKobo }) => amountKobo)).toEqual([300, 200]);
  expect(entries[0]?.id).not.toBe(entries[1]?.id);
});

test('it takes nothing that is held or disputed, or that the agent is owed as a seller', () => {
  const dues = [
    dueOf('a', 400, { shortLoad: true }),
    dueOf('b', 400, { unapproved: [{ approvalId: 'x', amountKobo: 400 }] }),
    dueOf('c', 400),
    dueOf('d', 400, { kind: 'sale' }),
  ];
  const disputed = [{ disputeId: 'other', binId: 'c', until: '2099-01-01T00:00:00.000Z' }];
  expect(meetCharges(dues, { charges, disputed }, NOW)).toEqual({ dues, entries: [], charges });
});

test.each([
  [[500], 0],
  [[700], 100],
  [[500, 500], 400],
])('charges of %j take %i from other sales while their own will bring 600', (owed, takenKobo) => {
  const own = {
    ...aSale(),
    binId: 'b',
    totalKobo: 550,
    profitKobo: 50,
    payment: { method: 'cash' },
  } as const;
  const charges = owed.map((owedKobo, index) => ({ disputeId: `d${index}`, round: 0, binId: 'b', owedKobo }));
  expect(meetCharges([dueOf('a', 900)], { charges }, NOW, [own]).dues[0]?.amountKobo).toBe(900 - takenKobo);
});
