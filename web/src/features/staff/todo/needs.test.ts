import type { Delivery } from '@tunlo/contracts/cart/views';
import type { Position } from '@tunlo/contracts/settlement/reports';
import { expect, test } from 'vitest';
import {
  mostUrgentFirst,
  type Need,
  needsOfAgents,
  needsOfDeliveries,
  needsOfMessages,
  needsOfMoney,
} from './needs.ts';

const on = (day: number) => `2026-03-0${day}T09:00:00.000Z`;
const problem = { code: 'any' };
const places = (needs: Need[]) =>
  mostUrgentFirst(needs).map(({ to }) => to.replace('/dashboard/operator/', ''));
const money = (position: Partial<Position>) =>
  needsOfMoney({ attention: [], approvalCount: 0, unrecordedCount: 0, ...position } as Position);
const load = (agentId: string, totalKobo: number, day: number) =>
  ({ agentId, totalKobo, since: on(day) }) as Delivery;

test('what has stopped comes before people waiting for money, and they before checks and housekeeping', () => {
  const needs = [
    ...needsOfAgents({ unverified: 9, flagged: 1, twins: 0, moved: 0 }),
    ...money({
      attention: [
        { problem, see: 'strays' },
        { problem, see: 'float', since: on(8) },
        { problem, see: 'reconciliation', since: on(1) },
        { problem, see: 'held', amountKobo: 1, since: on(9) },
      ],
    }),
    ...needsOfMessages({ unhandled: 3, since: on(1), problems: [problem] }),
  ];
  expect(places(needs)).toEqual([
    'payouts?view=strays',
    'overview#float',
    'overview#sms',
    'payouts?view=held',
    'agents?view=flagged',
    'overview#reconciliation',
    'agents?view=unverified',
    'messages',
  ]);
});

test('of those waiting for money, the longest wait is first, then the largest sum, and then what has no date', () => {
  const needs = [
    ...money({
      attention: [
        { problem, see: 'loads', amountKobo: 900_000_00 },
        { problem, see: 'failed', amountKobo: 100_00, since: on(1) },
      ],
      ...{ approvalCount: 1, approvalsSince: on(4) },
      ...{ unrecordedCount: 2, unrecorded: { amountKobo: 500_00, since: on(2) } },
    }),
    ...needsOfDeliveries([load('small', 200_00, 3), load('large', 90_000_00, 3)]),
  ];
  expect(places(needs)).toEqual([
    'payouts?view=failed',
    'payouts?view=batches',
    'receiving/large',
    'receiving/small',
    'approvals',
    'payouts?view=loads',
  ]);
});

test('a count of nothing is no need', () => {
  expect([
    ...money({}),
    ...needsOfAgents({ unverified: 0, flagged: 0, twins: 0, moved: 0 }),
    ...needsOfMessages({ unhandled: 0, problems: [] }),
  ]).toEqual([]);
});
