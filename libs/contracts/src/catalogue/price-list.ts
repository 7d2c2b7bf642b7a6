import type { Phrase } from '@tunlo/units/phrase';
import type { Category } from './categories.ts';

/** `row` counts as a spreadsheet does: from 1, title and blank rows included. A workbook of several names the `sheet`. */
export type PriceListPlace = { row: number; sheet?: string };

export type PriceListChange = PriceListPlace & { name: string; koboPerKg: number } & (
    | { kind: 'reprice'; productId: string; wasKoboPerKg: number; retired: boolean }
    | { kind: 'add'; category: Category }
  );

/** A change to a product's price in a state, or with no state to its storage rate. A rate is null while it has none. */
export type OwnRateChange = {
  state: string | null;
  wasKoboPerKg: number | null;
  koboPerKg: number | null;
  /** The product's general price after the change. */
  generalKoboPerKg: number;
};

/** `name` is the product's English name, whether it exists or the list adds it. */
export type PriceListRateChange = PriceListPlace & OwnRateChange & { name: string };

export type PriceListProblem = PriceListPlace & { cause: Phrase };

/** What a price list would do. One with any problem cannot be applied. */
export type ImportPlan = {
  changes: PriceListChange[];
  rateChanges: PriceListRateChange[];
  /** Prices and rates that the list leaves as they are. */
  unchangedCount: number;
  /** The first hundred of `problemCount`. */
  problems: PriceListProblem[];
  problemCount: number;
  /** Every sheet, row and column that holds something and has no effect. A column is at the row of its heading. */
  unused: PriceListProblem[];
  /** Sent back when applying, it makes sure that these changes and no others are made. */
  fingerprint: string;
};

const BIG_MOVE_RATIO = 2;

/** A price that halves or doubles is more often a slip than the market. */
export function isBigMove(wasKoboPerKg: number, koboPerKg: number): boolean {
  return Math.max(wasKoboPerKg, koboPerKg) >= BIG_MOVE_RATIO * Math.min(wasKoboPerKg, koboPerKg);
}

export function movesFar(change: PriceListChange): boolean {
  return change.kind === 'reprice' && isBigMove(change.wasKoboPerKg, change.koboPerKg);
}
