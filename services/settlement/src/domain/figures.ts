import type { Load, Sale, SaleLine } from '@tunlo/contracts/cart/sale';
import { names } from '@tunlo/contracts/event-fields';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { lagosDay, lagosMonth } from '@tunlo/units/time';
import * as z from 'zod';
import type { Due } from './due.ts';

const counterNames = ['count', 'grams', 'kobo', 'profitKobo', 'receivedGrams'] as const;
const counter = z.int().optional();

export type FigureKind =
  'balance' | 'dues' | 'total' | 'profitChange' | 'material' | 'state' | 'tonnage' | 'posted' | 'margin';

/**
 * A running total, or a change to one. Reports read these in place of the sales, so they take as long after
 * a million sales as after ten. The id is the kind and the keys, so a kind's figures sort together.
 */
export const figureSchema = z.object({
  id: z.string(),
  names: names.optional(),
  count: counter,
  grams: counter,
  kobo: counter,
  profitKobo: counter,
  receivedGrams: counter,
});
export type Figure = z.infer<typeof figureSchema>;

const SEPARATOR = '|';

export const figureId = (kind: FigureKind, ...keys: string[]): string => [kind, ...keys].join(SEPARATOR);
export const keysOf = (figure: Figure): string[] => figure.id.split(SEPARATOR).slice(1);

function periodsOf({ soldAt }: Pick<Sale, 'soldAt'>): string[] {
  const day = lagosDay(soldAt);
  return [day, lagosMonth(soldAt), day.slice(0, 4)];
}

/** A voided sale is taken out again with a `sign` of -1. */
export function saleFigures(sale: Sale, sign: 1 | -1): Figure[] {
  const month = lagosMonth(sale.soldAt);
  const { state, lga } = sale.place;
  const whole = { count: sign, grams: sign * sale.weightGrams, kobo: sign * sale.totalKobo };
  const ofLine = (id: string, { names, weightGrams, amountKobo }: SaleLine): Figure => ({
    id,
    names,
    count: sign,
    grams: sign * weightGrams,
    kobo: sign * amountKobo,
  });
  return [
    ...periodsOf(sale).flatMap((period): Figure[] => [
      { id: figureId('total', period), ...whole, profitKobo: sign * sale.profitKobo },
      { id: figureId('state', period, state), ...whole },
      ...sale.lines.map((line) => ofLine(figureId('material', period, line.productId), line)),
    ]),
    ...sale.lines.map((line) => ofLine(figureId('tonnage', month, state, lga, line.productId), line)),
  ];
}

/** How far what an agent keeps has moved from `total`, which has the profit as agreed, and none for a voided sale. */
export function profitChangeFigures(sale: Pick<Sale, 'soldAt'>, kobo: number): Figure[] {
  return periodsOf(sale).map((period) => ({ id: figureId('profitChange', period), kobo }));
}

/** What has been withheld or cancelled, if this due is a profit. */
export function lostProfitKobo({ kind, disputeId, status, amountKobo, withheldKobo }: Due): number {
  return kind === 'profit' && !disputeId ? withheldKobo + (status === 'cancelled' ? amountKobo : 0) : 0;
}

export function loadFigures(load: Load, { state, lga }: Sale['place'], sign: 1 | -1 = 1): Figure[] {
  return load.materials.map(({ productId, names, receivedGrams }) => ({
    id: figureId('tonnage', lagosMonth(load.receivedAt), state, lga, productId),
    names,
    receivedGrams: sign * receivedGrams,
  }));
}

/**
 * What an entry adds to its day and its month, as debits less credits: to each account by kind of entry, and to a
 * material's revenue or cost.
 */
export function postingFigures(entry: LedgerEntry): Figure[] {
  const { at, kind, debit, credit, amountKobo, product, weightGrams = 0 } = entry;
  const periods = [
    ['day', lagosDay(at)],
    ['month', lagosMonth(at)],
  ];
  const sides = [
    [debit, 1],
    [credit, -1],
  ] as const;
  return periods.flatMap((period) =>
    sides.flatMap(([account, sign]): Figure[] => {
      const kobo = sign * amountKobo;
      const posted = { id: figureId('posted', ...period, account, kind), kobo };
      if (!product || (account !== 'revenue' && account !== 'costOfGoods')) return [posted];
      const id = figureId('margin', ...period, account, product.id);
      return [posted, { id, names: { en: product.name }, kobo, grams: sign * weightGrams }];
    }),
  );
}

export function entryFigures(entry: LedgerEntry): Figure[] {
  return [
    { id: figureId('balance', entry.debit), kobo: entry.amountKobo },
    { id: figureId('balance', entry.credit), kobo: -entry.amountKobo },
    ...postingFigures(entry),
  ];
}

export function dueFigure(due: Due, sign: 1 | -1): Figure {
  return { id: figureId('dues', due.status), count: sign, kobo: sign * due.amountKobo };
}

/** One change for each figure. */
export function sumFigures(changes: readonly Figure[]): Figure[] {
  const sums = new Map<string, Figure>();
  for (const change of changes) {
    const earlier = sums.get(change.id);
    const sum = { ...earlier, ...change };
    for (const name of counterNames) {
      if (name in sum) sum[name] = (earlier?.[name] ?? 0) + (change[name] ?? 0);
    }
    sums.set(change.id, sum);
  }
  return [...sums.values()];
}
