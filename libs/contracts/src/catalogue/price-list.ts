import type { Phrase } from '@tunlo/units/phrase';
import type { Category } from './categories.ts';

/** `row` counts as a spreadsheet does: from 1, title and blank rows included. A workbook of several names the `sheet`. */
export type PriceListPlace = { row: number; sheet?: string };

export type PriceListChange = PriceListPlace & { name: string; koboPerKg: number } & (
    | { kind: 'reprice'; productId: string; wasKoboPerKg: number; retired: boolean }
    | { kind: 'add'; category: Category }
  );

export type PriceListProblem = PriceListPlace & { cause: Phrase };

/** What a price list would do. One with any problem cannot be applied. */
export type ImportPlan = {
  changes: PriceListChange[];
  /** Rows that leave their product at the price that it has already. */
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
