import type { Days } from '@tunlo/contracts/days';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import { withinDays } from '@tunlo/service-kit/store/within-days';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { startingWith } from '../../store/ranges.ts';
import { type FlowTotal, type Movement, movementSchema, totalsOf } from '../domain/movement.ts';

export type MovementFilter = Days & { depotId: string; productId?: string };

export type Movements = {
  /** Keeps the running totals in step. */
  add(added: readonly Movement[]): Promise<void>;
  /** Newest first. */
  page(filter: MovementFilter, request: PageRequest): Promise<Page<Movement>>;
  /** Of one holding, oldest first. */
  after(at: Instant, holding: Pick<Movement, 'depotId' | 'productId'>): Promise<Movement[]>;
  ofSources(sourceIds: readonly string[]): Promise<Movement[]>;
  /** Each flow of each holding, from the start up to a day, that day left out. With no day, of all time. */
  totalsBefore(day?: string): Promise<FlowTotal[]>;
  /** The same as of all time, but added up from every movement. */
  recount(): Promise<Omit<FlowTotal, 'flow'>[]>;
};

const AT_ONCE = { limit: 200_000 };
/** The sums are few. Where it may, the demo's build of MongoDB spills even these to disk, which is slower. */
const IN_MEMORY = { allowDiskUse: false };

function adding<Row extends { id: string; weightGrams: number; valueKobo: number }>({
  id: _id,
  weightGrams,
  valueKobo,
  ...$setOnInsert
}: Row): { updateOne: { filter: Filter; update: Filter; upsert: true } } {
  const update = { $inc: { weightGrams, valueKobo }, $setOnInsert };
  return { updateOne: { filter: { _id }, update, upsert: true } };
}

function summed(match: Filter, keys: readonly string[]): [{ $match: Filter }, { $group: { _id: unknown } }] {
  const group = {
    _id: keys.map((key) => `$${key}`),
    ...Object.fromEntries(keys.map((key) => [key, { $first: `$${key}` }])),
    weightGrams: { $sum: '$weightGrams' },
    valueKobo: { $sum: '$valueKobo' },
  };
  return [{ $match: match }, { $group: group }];
}

/** The whole months before the day's, and then the days of its own. */
function before(day: string): Filter {
  const month = day.slice(0, 'yyyy-mm'.length);
  return {
    $or: [
      { _id: { $gte: 'month:', $lt: `month:${month}` } },
      { _id: { $gte: `day:${month}`, $lt: `day:${day}` } },
    ],
  };
}

export function openMovements(db: Connection): Movements {
  const movements = openCollection(db, {
    name: 'stock_movements',
    schema: movementSchema,
    indexes: [
      [{ depotId: 1, at: 1, _id: 1 }],
      [{ depotId: 1, productId: 1, at: 1, _id: 1 }],
      [{ sourceId: 1 }],
    ],
  });
  const totals = openCollection(db, { name: 'stock_totals', schema: z.object({ id: z.string() }) });
  return {
    async add(added) {
      if (added.length === 0) return;
      await movements.model.bulkWrite(added.map(adding));
      await totals.model.bulkWrite(added.flatMap(totalsOf).map(adding));
    },
    page: ({ depotId, productId, ...days }, request) =>
      movements.page(
        { depotId, ...(productId && { productId }), ...withinDays('at', days) },
        { by: 'at', direction: -1 },
        request,
      ),
    after: (at, { depotId, productId }) =>
      movements.find({ depotId, productId, at: { $gt: at } }, { ...AT_ONCE, sort: { at: 1 } }),
    ofSources: (sourceIds) => movements.find({ sourceId: { $in: sourceIds } }, AT_ONCE),
    totalsBefore: (day) =>
      totals.model.aggregate<FlowTotal>(
        summed(day ? before(day) : startingWith('month:'), ['depotId', 'productId', 'flow']),
        IN_MEMORY,
      ),
    recount: () => movements.model.aggregate<FlowTotal>(summed(startingWith(''), ['depotId', 'productId'])),
  };
}
