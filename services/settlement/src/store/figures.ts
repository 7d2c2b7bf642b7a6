import type { Page, PageRequest } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import type { Connection } from 'mongoose';
import { type Figure, sumFigures } from '../domain/figures.ts';
import { openCollection } from './collection.ts';

const CHANGES_AT_ONCE = 500;
const MAX_FIGURES = 5000;
/** Sorts after anything that can follow a prefix. */
const LAST = '\u{10ffff}';

export type Figures = {
  /** Queues changes. Totals that every sale wrote to would make all sales wait for one another. */
  record(changes: readonly Figure[]): Promise<void>;
  hasQueue(): Promise<boolean>;
  /** Adds some of the queue to the totals, inside a transaction, and says whether there may be more. */
  fold(): Promise<boolean>;
  startingWith(prefix: string): Promise<Figure[]>;
  page(fromPrefix: string, toPrefix: string, request: PageRequest): Promise<Page<Figure>>;
};

export function openFigures(db: Connection): Figures {
  const figures = openCollection<Figure>(db, 'figures');
  const queue = openCollection<{ id: string; changes: Figure[] }>(db, 'figure_changes');
  const between = (from: string, to: string): { _id: object } => ({ _id: { $gte: from, $lte: to + LAST } });
  return {
    record: (changes) =>
      queue.insert(changes.length > 0 ? [{ id: newId(), changes: sumFigures(changes) }] : []),
    hasQueue: async () => (await queue.find({}, 1, { _id: 1 })).length > 0,
    async fold() {
      const rows = await queue.find({}, CHANGES_AT_ONCE, { _id: 1 });
      const sums = sumFigures(rows.flatMap((row) => row.changes));
      await figures.upsert(
        sums.map(({ id, names, ...$inc }) => ({ id, update: { $inc, ...(names && { $set: { names } }) } })),
      );
      await queue.remove({ _id: { $in: rows.map((row) => row.id) } });
      return rows.length === CHANGES_AT_ONCE;
    },
    startingWith: (prefix) => figures.find(between(prefix, prefix), MAX_FIGURES),
    page: (from, to, request) => figures.page(between(from, to), { by: 'id', direction: 1 }, request),
  };
}
