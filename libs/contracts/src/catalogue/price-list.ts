import type { Phrase } from '@tunlo/units/phrase';
import type { Category } from './categories.ts';

/** `row` counts as a spreadsheet does: from 1, title and blank rows included. */
export type PriceListChange = { row: number; name: string; koboPerKg: number } & (
  | { kind: 'reprice'; productId: string; wasKoboPerKg: number; retired: boolean }
  | { kind: 'add'; category: Category }
);

export type PriceListProblem = { row: number; cause: Phrase };

/** What a price list would do. One with any problem cannot be applied. */
export type ImportPlan = {
  changes: PriceListChange[];
  /** Rows that give the price that their product has already. */
  unchangedCount: number;
  /** The first hundred of `problemCount`. */
  problems: PriceListProblem[];
  problemCount: number;
  /** Sent back when applying, it makes sure that these changes and no others are made. */
  fingerprint: string;
};
