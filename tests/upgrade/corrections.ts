import { expect } from 'vitest';
import type { Read } from './reads.ts';

type Fields = Record<string, unknown>;

const FLOAT_ALERT = { message: { code: 'settlement.alert.lowBalance' } };

/** Where a released answer was wrong: what is expected of one of its objects in place of what was recorded. */
const corrections: ((recorded: Fields, read: Read) => Fields | false)[] = [
  // An agent who takes no bins is not open.
  (agent) => agent.takingBins === false && { openNow: false },
  // The demo has a second operator.
  ({ accounts }, { call }) =>
    call === 'session.current' && Array.isArray(accounts) && { accounts: [...accounts, 'operator2'] },
  // A payout in the backup still finds the float empty, seconds later. That is an outage which its books lack.
  ({ notifications }, { as, call }) =>
    as === 'operator' &&
    call === 'account.exportData' &&
    Array.isArray(notifications) && { notifications: [FLOAT_ALERT, ...notifications] },
  ({ items }, { as, call }) =>
    as === 'operator' && call === 'inbox.list' && Array.isArray(items) && { items: [FLOAT_ALERT, ...items] },
  // An operator is told whose an open bin is.
  ({ status, seller }, { call }) =>
    call.startsWith('operator.sales.') &&
    status === 'open' &&
    seller instanceof Object && {
      seller: { ...seller, name: expect.any(String), phone: expect.any(String) },
    },
  // A seller's totals leave out a cancelled payment of ₦2,500 for 10 kg, and ₦1,000 that was withheld.
  ({ totals }, { as, call }) =>
    as === 'held' &&
    call === 'bin.history' &&
    totals instanceof Object && {
      totals: { count: 4, weightGrams: 220_000, totalKobo: 54_000_00, profitKobo: 4400_00 },
    },
  // An agent's profit leaves out ₦2,000 that was withheld for a short load.
  ({ totals }, { as, call }) =>
    as === 'capped' &&
    call === 'buying.purchases' &&
    totals instanceof Object && { totals: { ...totals, profitKobo: 2600_00 } },
  // So does the overview's.
  ({ totals }, { call }) =>
    call === 'operator.money.overview' &&
    totals instanceof Object &&
    'profitKobo' in totals && { totals: { ...totals, profitKobo: Number(totals.profitKobo) - 2000_00 } },
];

export function corrected(answer: unknown, read: Read): unknown {
  // It counts `FLOAT_ALERT`.
  if (read.as === 'operator' && read.call === 'inbox.unreadCount') return Number(answer) + 1;
  if (Array.isArray(answer)) return answer.map((item) => corrected(item, read));
  if (!(answer instanceof Object)) return answer;
  const recorded = Object.fromEntries(
    Object.entries(answer).map(([key, value]) => [key, corrected(value, read)]),
  );
  return Object.assign(recorded, ...corrections.map((correct) => correct(recorded, read)));
}
