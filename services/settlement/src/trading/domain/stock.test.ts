import { sumOf } from '@tunlo/units/money';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aLoad, aSale, NOW } from '../../domain/sales.fixtures.ts';
import { newIntake, restate } from './intake.ts';
import { weighed } from './loads.fixtures.ts';
import { giveBack } from './lots.ts';
import { atAverage, countChange, letOutKobo, shifted, totalOf } from './stock.ts';
import { allocate, summarise, type Trace } from './trace.ts';

const of = (kg: number, naira: number) => ({ weightGrams: kg * 1000, valueKobo: naira * 100 });

test('what leaves takes its share, rounded half up, and the last gram takes the rest', () => {
  expect(atAverage(of(200, 55_000), 150_000)).toEqual(of(150, 41_250));
  expect(atAverage({ weightGrams: 2, valueKobo: 3 }, 1).valueKobo).toBe(2);
  expect(atAverage({ weightGrams: 1, valueKobo: 1 }, 1).valueKobo).toBe(1);
});

test('a count changes the value at the average, finds goods in an empty depot at no cost, and stops at nothing', () => {
  expect(countChange(of(50, 13_750), -2000)).toEqual(of(-2, -550));
  expect(countChange(of(48, 13_200), 2000)).toEqual(of(2, 550));
  expect(countChange(of(0, 0), 2000)).toEqual(of(2, 0));
  expect(countChange(of(1, 275), -2000)).toEqual(of(-1, -275));
});

test('what leaves counts for its cost, unless free weight has thinned the average', () => {
  const copper = { ...of(1000, 8_000_000), freeGrams: 0 };
  const withFree = (kg: number) => shifted(copper, { ...of(kg, 0), freeGrams: kg * 1000 });
  expect(letOutKobo(copper, 100_000)).toBe(800_000_00);
  expect(letOutKobo(withFree(24), 128_000)).toBe(1_000_000_00);
  const thinned = withFree(49_000);
  expect(letOutKobo(thinned, 100_000)).toBe(800_000_00);
  expect(letOutKobo(thinned, 50_000_000)).toBe(8_000_000_00);
  for (const differenceGrams of [-25_000_000, 50_000_000])
    expect(letOutKobo(shifted(thinned, countChange(thinned, differenceGrams)), 100_000)).toBe(800_000_00);
});

test('what was borrowed is given back, the last first', () => {
  const from = (loadId: string, weightGrams: number) => ({ loadId, since: NOW, weightGrams });
  expect(giveBack([from('b', 50), from('c', 40)], 60)).toEqual({
    returned: [from('c', 40), from('b', 20)],
    kept: [from('b', 30)],
  });
});

test('bins booked one by one are worth what the ledger booked, and end as what was weighed', () => {
  const kg = fc.integer({ min: 1, max: 90_000 }).map((grams) => grams / 1000);
  const line = (productId: string) => fc.tuple(fc.constant(productId), kg, fc.integer({ min: 1, max: 9000 }));
  const lines = fc
    .tuple(line('pet'), line('tin'), line('iron'))
    .chain((all) => fc.subarray(all, { minLength: 1 }));
  const weights = fc.dictionary(fc.constantFrom('pet', 'tin', 'iron'), fc.oneof(kg, fc.constant(0)));
  fc.assert(
    fc.property(fc.array(lines, { minLength: 1, maxLength: 6 }), weights, (bins, arrived) => {
      const sales = bins.map((lines) => aSale({ lines }));
      const { load, parts } = weighed(aLoad(sales), sales, arrived);
      let [intake, ledgerKobo] = [newIntake(load), 0];
      for (const sale of sales.toReversed()) {
        const bookedKobo = sale.totalKobo - (parts[sale.binId] ?? 0);
        intake = restate(intake, load, [sale], bookedKobo);
        ledgerKobo += bookedKobo;
        expect(totalOf(intake.lines).valueKobo).toBe(ledgerKobo);
      }
      expect(intake.lines).toMatchObject(
        load.materials.map((each) => ({
          weightGrams: each.receivedGrams,
          valueKobo: each.soldKobo - each.shortfallKobo,
        })),
      );
    }),
    { seed: 2027, numRuns: 300 },
  );
});

test('a trace shares a draw among the sales of its load, and credits nothing that never arrived', () => {
  const inKano = { place: { state: 'Kano', lga: 'Dala' }, soldAt: '2027-01-31T23:00:00.000Z' };
  const sales = [
    aSale({ sellerId: 'ada', lines: [['pet', 30, 250]] }),
    { ...aSale({ sellerId: 'ada', lines: [['pet', 10, 250]] }), ...inKano },
    aSale({ sellerId: 'musa', lines: [['tin', 10, 90]] }),
  ];
  const load = aLoad(sales);
  const intake = restate(
    newIntake(load),
    load,
    sales,
    sumOf(sales, (sale) => sale.totalKobo),
  );
  const drawn = [
    { loadId: load.id, since: NOW, weightGrams: 40_000 },
    { loadId: null, since: NOW, weightGrams: 1000 },
  ];
  const lines = [{ productId: 'pet', names: { en: 'PET' }, weightGrams: 41_000, drawn }];
  const trace: Trace = { id: 't', dispatchId: 'd', invoiceNumber: 1, depotId: 'depot', at: NOW, lines };
  expect(summarise(trace, allocate(trace, [intake], sales))).toMatchObject({
    sellerCount: 1,
    materials: [{ weightGrams: 41_000, untracedGrams: 1000 }],
    origins: [
      { state: 'Kano', lga: 'Dala', month: '2027-02', weightGrams: 10_000 },
      { state: 'Lagos', lga: 'Ikeja', month: '2027-03', weightGrams: 30_000 },
    ],
  });
  const corrected = {
    ...intake,
    lines: intake.lines.map((line) => ({ ...line, weightGrams: 4000, goneGrams: 36_000 })),
  };
  expect(summarise(trace, allocate(trace, [corrected], sales)).materials).toMatchObject([
    { untracedGrams: 37_000 },
  ]);
});
