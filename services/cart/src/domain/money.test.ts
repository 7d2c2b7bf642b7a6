import { countedKobo, countedProfitKobo } from '@tunlo/contracts/cart/money';
import { CHOSEN, type MoneyState, moneyStates, OTHER, SALE_KOBO } from '@tunlo/contracts/cart/money.fixtures';
import type { DueKind } from '@tunlo/contracts/cart/sale';
import type { DueSnapshot } from '@tunlo/contracts/settlement/events';
import { describe, expect, test } from 'vitest';
import { voidSale } from './after-sale.ts';
import { agent, by, clerk, given, operator, payAll, seller } from './bin.fixtures.ts';
import type { SoldBin } from './bin.ts';
import type { Person } from './context.ts';
import { moneyOf } from './money.ts';
import { publicReceiptOf, statementRowOf } from './receipt.ts';
import { correctTotals, NO_TOTALS } from './totals.ts';
import { summaryOf } from './view.ts';

const PROFIT_KOBO = 40_00;
const agreed = { count: 1, weightGrams: 2000, totalKobo: SALE_KOBO, profitKobo: PROFIT_KOBO };

function binOf({ cash, voided }: Pick<MoneyState, 'cash' | 'voided'>): SoldBin {
  const forCash = given('sold', { pet: 2000 }) as SoldBin;
  const payment = cash ? forCash.sale.payment : ({ method: 'transfer', accountId: 'chosen' } as const);
  const sold = {
    ...forCash,
    account: cash ? null : CHOSEN,
    sale: { ...forCash.sale, totalKobo: SALE_KOBO, payment },
  };
  if (!voided) return sold;
  return voidSale(
    sold,
    { reason: 'Invented', dues: { ...payAll, sale: voided, profit: voided } },
    by(operator),
  ).bin as SoldBin;
}

function paymentsOf(dues: Partial<Record<DueKind, Partial<DueSnapshot>>>) {
  const booked = Object.entries(dues)
    .filter(([, due]) => due)
    .map(([kind, due]) => {
      const amountKobo = kind === 'profit' ? PROFIT_KOBO : SALE_KOBO;
      return [
        `bin:${kind}`,
        { kind, amountKobo, reason: null, paidAt: null, ...due } as DueSnapshot,
      ] as const;
    });
  return { dues: new Map(booked), accounts: new Map([['other', OTHER]]), disputes: [] };
}

describe.each(moneyStates)("a seller's money: $name", (state) => {
  const { money } = state;
  const [bin, payments] = [binOf(state), paymentsOf({ sale: state.due })];
  const seenBy = (reader: Person) =>
    summaryOf(bin, { ...by(reader), ...payments, people: new Map(), unseal: String }).sale?.money;

  test('is told whole to the seller and the operator', () => {
    expect(seenBy(seller)).toMatchObject({ agent: null });
    expect([seenBy(seller)?.seller, seenBy(operator)?.seller, statementRowOf(bin, payments).money]).toEqual([
      money,
      money,
      money,
    ]);
  });

  test('is told to anyone else without its reasons or its account', () => {
    const { status, paidKobo, owedKobo, withheldKobo } = money;
    for (const told of [seenBy(agent), seenBy(clerk), { seller: publicReceiptOf(bin, payments).money }]) {
      expect(told?.seller).toMatchObject({
        status,
        paidKobo,
        owedKobo,
        withheldKobo,
        reason: null,
        account: null,
      });
      expect(JSON.stringify(told)).not.toMatch(/wet|twice|Bank/);
    }
  });

  test('adds to the total what its row shows', () => {
    const totals = correctTotals(state.voided ? NO_TOTALS : agreed, [bin], 'seller', payments);
    expect(totals).toEqual(state.countedKobo === 0 ? NO_TOTALS : { ...agreed, totalKobo: state.countedKobo });
    expect(countedKobo({ seller: money })).toBe(state.countedKobo);
  });
});

const paid = { status: 'paid' } as const;
const allWithheld = { status: 'cancelled', reason: { code: 'settlement.why.withheld' } } as const;

// biome-ignore format: it reads as a table
test.each([
  ['awaiting receipt',           {},                                 {},                                                    'waiting',   0,       40_00,   0,     40_00],
  ['paid',                       { cash: true },                     { profit: paid, cashAdvance: paid },                   'paid',      9040_00, 0,       0,     40_00],
  ['one due held',               { cash: true },                     { profit: paid, cashAdvance: { status: 'held' } },     'held',      40_00,   9000_00, 0,     40_00],
  ['some of the profit withheld', {},                                { profit: { ...paid, amountKobo: 32_00 } },            'part_paid', 32_00,   0,       8_00,  32_00],
  ['all of the profit withheld', { cash: true },                     { profit: allWithheld, cashAdvance: paid },            'part_paid', 9000_00, 0,       40_00, 0],
  ['voided, the profit paid',    { voided: 'pay' },                  { profit: paid },                                      'cancelled', 40_00,   0,       0,     40_00],
  ['voided, the profit cancelled', { voided: 'cancel' },             {},                                                    'cancelled', 0,       0,       0,     0],
] as const)("an agent's money: %s", (_, sale, dues, status, paidKobo, owedKobo, withheldKobo, profitKobo) => {
  const [bin, payments] = [binOf(sale), paymentsOf(dues)];
  const money = moneyOf(bin, payments);
  const bought = bin.status === 'voided' ? NO_TOTALS : agreed;
  expect(money.agent).toMatchObject({ status, paidKobo, owedKobo, withheldKobo });
  expect(countedProfitKobo(money)).toBe(profitKobo);
  expect(correctTotals(bought, [bin], 'agent', payments)).toEqual({ ...bought, profitKobo });
});

// biome-ignore format: it reads as a table
test.each([
  ['not yet heard of', undefined,              'on_its_way', 6000_00, 3000_00, 0],
  ['held',             { status: 'held' },     'held',       6000_00, 3000_00, 0],
  ['paid',             paid,                   'paid',       9000_00, 0,       0],
  ['withheld',         allWithheld,            'part_paid',  6000_00, 0,       3000_00],
  ['paid in part',     { ...paid, amountKobo: 1000_00, withheldKobo: 2000_00 }, 'part_paid', 7000_00, 0, 2000_00],
] as const)("a seller's due that was split, with the rest %s", (_, rest, status, paidKobo, owedKobo, withheldKobo) => {
  const payments = paymentsOf({ sale: { ...paid, amountKobo: 6000_00, withheldKobo: 0, restId: 'rest' } });
  const dues = new Map<string, DueSnapshot>(payments.dues);
  if (rest) dues.set('rest', { kind: 'sale', amountKobo: 3000_00, reason: null, ...rest } as DueSnapshot);
  const money = moneyOf(binOf({}), { ...payments, dues });
  const standing = { status, paidKobo, owedKobo, withheldKobo };
  expect(money).toMatchObject({ seller: standing, dues: [{ kind: 'sale', ...standing }, { kind: 'profit' }] });
});
