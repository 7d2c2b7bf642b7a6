import { countedKobo, type SaleMoney } from '@tunlo/contracts/cart/money';
import { plainNaira } from '@tunlo/units/money';
import { expect, test } from 'vitest';
import { statementTable } from './statement.ts';
import type { Connect } from './tables.ts';

const paid = (paidKobo: number) => ({ status: 'paid', paidKobo, owedKobo: 0, withholding: null });
const cashSale = {
  number: '1',
  soldAt: '2026-01-01T00:00:00.000Z',
  lines: [],
  weightGrams: 10_000,
  method: 'cash',
};

test.each([
  [2500_00, 2500_00, ['0.00', '2500.00', '2500.00']],
  [1000_00, 1000_00, ['1500.00', '1000.00', '2500.00']],
  [3000_00, 2500_00, ['0.00', '3000.00', '3000.00']],
  [1000_00, undefined, ['2500.00', '1000.00', '3500.00']],
])(
  'cash is counted once beside an award of %i kobo (missing: %s)',
  async (awardedKobo, missingKobo, amounts) => {
    const seller = { ...paid(2500_00), missingKobo };
    const awards = [{ ...paid(awardedKobo), to: 'seller', awardedKobo }];
    const page = {
      items: [{ ...cashSale, totalKobo: 2500_00, money: seller, awards }],
      nextCursor: null,
    };
    const connect = (async () => ({ cart: { statement: async () => page } })) as unknown as Connect;
    const { items } = await statementTable(connect, {}, 'en').read(null);
    expect([items[0], items[1], items.at(-1)].map((line) => line?.amount)).toEqual(amounts);
    const money = { seller, awards } as SaleMoney;
    expect(plainNaira(countedKobo(money)), "the history's total").toBe(amounts[2]);
    expect(items[0]?.status === 'Paid').toBe(!missingKobo);
  },
);
