import { sumOf } from '@tunlo/units/money';
import { addDays } from '@tunlo/units/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointsOver, runsOver } from './periods.ts';
import { balanceSheetOf, marginsOf, profitAndLossOf, vatReportOf } from './statements.ts';

const DAYS = Array.from({ length: 500 }, (_, n) => addDays('2027-11-20', n));

test('the runs over a period count each of its days once, and no other', () => {
  const day = fc.constantFrom(...DAYS);
  const property = fc.property(fc.option(day), day, (from, to) => {
    fc.pre(from === null || from <= to);
    const runs = runsOver({ from, to });
    const counted = DAYS.flatMap((each) =>
      runs.flatMap(({ unit, first, last }) => {
        const period = unit === 'day' ? each : each.slice(0, 7);
        return period >= first && period <= last ? [each] : [];
      }),
    );
    expect(counted).toEqual(DAYS.filter((each) => each >= (from ?? '') && each <= to));
  });
  fc.assert(property, { seed: 2027, numRuns: 300 });
});

test('a chart has days within a month, and otherwise months from the first entry', () => {
  expect(pointsOver({ from: '2028-02-28', to: '2028-02-29' }, [])).toEqual(['2028-02-28', '2028-02-29']);
  expect(pointsOver({ from: null, to: '2028-01-02' }, [{ period: '2027-11' }])).toEqual([
    '2027-11',
    '2027-12',
    '2028-01',
  ]);
  expect(pointsOver({ from: '0001-01-01', to: '9999-12-31' }, [])).toHaveLength(120);
});

const covered = { from: '2027-03-01', to: '2027-03-31', isClosed: false };
const posted = (kind: string, debit: string, credit: string, naira: number, period = '2027-03-10') => [
  { period, kind, account: debit, kobo: 100 * naira },
  { period, kind, account: credit, kobo: -100 * naira },
];

/** 150 kg of stock that cost ₦275 is sold at ₦400, ₦1,000 is credited, and a count loses 2 kg. */
const march = [
  ...posted('receipt', 'goodsReceived', 'owedToSellers', 55_000),
  ...posted('dispatch', 'owedByBuyers', 'revenue', 60_000),
  ...posted('dispatch', 'costOfGoods', 'goodsReceived', 41_250),
  ...posted('vatCharged', 'owedByBuyers', 'vat', 4500),
  ...posted('creditNote', 'revenue', 'owedByBuyers', 1000),
  ...posted('creditNote', 'vat', 'owedByBuyers', 75),
  ...posted('taxWithheld', 'taxWithheld', 'owedByBuyers', 1200),
  ...posted('count', 'countDifferences', 'goodsReceived', 550),
  ...posted('withholding', 'owedToSellers', 'duesWithheld', 50),
  ...posted('vatRemitted', 'vat', 'bank', 900),
  ...posted('reversal', 'bank', 'vat', 600),
];

test('the profit is revenue less costs, and the balance sheet holds it', () => {
  const report = profitAndLossOf(covered, march);
  expect(report).toMatchObject({
    revenueKobo: 59_000_00,
    grossProfitKobo: 17_750_00,
    expensesKobo: 500_00,
    profitKobo: 17_250_00,
  });
  expect(sumOf(report.series, ({ profitKobo }) => profitKobo)).toBe(17_250_00);
  expect(balanceSheetOf(covered, march)).toMatchObject({
    assetsKobo: 76_325_00,
    liabilitiesKobo: 59_075_00,
    equityKobo: 17_250_00,
  });
});

test('what names no material has its own row, so the margins add up to the gross profit', () => {
  const pet = { period: '2027-03-10', product: { id: 'pet', name: 'PET' } };
  const { rows, total } = marginsOf(covered, march, [
    { ...pet, account: 'revenue', kobo: -60_000_00, grams: -150_000 },
    { ...pet, account: 'costOfGoods', kobo: 41_250_00, grams: 0 },
  ]);
  expect(rows).toEqual([
    {
      product: pet.product,
      weightGrams: 150_000,
      revenueKobo: 60_000_00,
      costKobo: 41_250_00,
      marginKobo: 18_750_00,
    },
    { product: null, weightGrams: 0, revenueKobo: -1000_00, costKobo: 0, marginKobo: -1000_00 },
  ]);
  expect(total).toMatchObject({ weightGrams: 150_000, marginKobo: 17_750_00 });
});

test('VAT runs from what was owed at the start to what is owed at the end', () => {
  const earlier = posted('vatCharged', 'owedByBuyers', 'vat', 300, '2027-02');
  expect(vatReportOf(covered, march, [...earlier, ...march])).toMatchObject({
    ...{
      openingKobo: 300_00,
      chargedKobo: 4500_00,
      creditedKobo: 75_00,
      remittedKobo: 300_00,
      closingKobo: 4425_00,
    },
    ...{ netSalesKobo: 59_000_00, taxWithheldKobo: 1200_00 },
  });
});
