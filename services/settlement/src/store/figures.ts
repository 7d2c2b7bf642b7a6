import { everyItem, type Page, type PageRequest } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { BY_ID } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Figure, figureSchema, sumFigures } from '../domain/figures.ts';
import { startingWith } from './ranges.ts';

const CHANGES_AT_ONCE = 500;
const MAX_FIGURES = 5000;
const MAX_IN_RANGES = 1_000_000;

export type Figures = {
  /** Queues changes. Totals that every sale wrote to would make all sales wait for one another. */
  record(changes: readonly Figure[]): Promise<void>;
  hasQueue(): Promise<boolean>;
  /** Adds some of the queue to the totals, inside a transaction, and says whether there may be more. */
  fold(): Promise<boolean>;
  /** One total with what is queued for it. Call it in a transaction. */
  koboNow(id: string): Promise<number>;
  startingWith(prefix: string): Promise<Figure[]>;
  /** Each range runs from one prefix to another. */
  inRanges(ranges: readonly [from: string, to: string][]): Promise<Figure[]>;
  page(fromPrefix: string, toPrefix: string, request: PageRequest): Promise<Page<Figure>>;
};

export function openFigures(db: Connection): Figures {
  const figures = openCollection(db, { name: 'figures', schema: figureSchema });
  const queue = openCollection(db, {
    name: 'figure_changes',
    schema: z.object({ id: z.string(), changes: z.array(figureSchema) }),
  });
  return {
    record: (changes) =>
      queue.insert(changes.length > 0 ? [{ id: newId(), changes: sumFigures(changes) }] : []),
    hasQueue: async () => (await queue.findOne({}, BY_ID)) !== null,
    async fold() {
      const rows = await queue.find({}, { limit: CHANGES_AT_ONCE, sort: { _id: 1 } });
      const sums = sumFigures(rows.flatMap((row) => row.changes));
      const writes = sums.map(({ id: _id, names, ...$inc }) => ({
        updateOne: { filter: { _id }, update: { $inc, ...(names && { $set: { names } }) }, upsert: true },
      }));
      if (writes.length > 0) await figures.model.bulkWrite(writes);
      await queue.remove({ _id: { $in: rows.map((row) => row.id) } });
      return rows.length === CHANGES_AT_ONCE;
    },
    async koboNow(id) {
      let kobo = (await figures.get(id))?.kobo ?? 0;
      for await (const row of everyItem((cursor) =>
        queue.page({}, BY_ID, { cursor, limit: CHANGES_AT_ONCE }),
      ))
        kobo += row.changes.find((change) => change.id === id)?.kobo ?? 0;
      return kobo;
    },
    startingWith: (prefix) => figures.find(startingWith(prefix), { limit: MAX_FIGURES }),
    inRanges: (ranges) =>
      figures.find({ $or: ranges.map(([from, to]) => startingWith(from, to)) }, { limit: MAX_IN_RANGES }),
    page: (from, to, request) => figures.page(startingWith(from, to), BY_ID, request),
  };
}
