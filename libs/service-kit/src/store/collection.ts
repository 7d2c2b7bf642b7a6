import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import {
  type Connection,
  type IndexDefinition,
  type IndexOptions,
  type Model,
  type QueryOptions,
  Schema,
} from 'mongoose';
import * as z from 'zod';
import { beyond, cursorOf, type Order, sortOf } from './order.ts';
import { keepUnknownFields } from './unknown-fields.ts';

export type Row = { _id?: string; [field: string]: unknown };
export type Filter = Record<string, unknown>;
export type Change<T> = { before: T | null; after: T };
export type Index = [IndexDefinition, IndexOptions?];

export type Definition<T> = {
  name: string;
  /**
   * Reads a row, which is given its `_id` as `id`. This is the one place where a row that an older release wrote is
   * lifted to today's shape: by a default for a new field, or a transform for a changed one.
   */
  schema: z.ZodType<T>;
  /** For a row that is more than the record with its `id` as `_id`, such as one with keys to be found by. */
  toRow?(record: T): Row;
  indexes?: readonly Index[];
};

/** Whole records in and out. Every read is parsed, and every write keeps the fields that this release does not know. */
export type Collection<T> = {
  get(id: string): Promise<T | null>;
  byIds(ids: readonly string[]): Promise<T[]>;
  findOne(filter: Filter, sort?: Order): Promise<T | null>;
  find(filter: Filter, options: QueryOptions & { limit: number }): Promise<T[]>;
  page(filter: Filter, order: Order, request: PageRequest): Promise<Page<T>>;
  insert(records: readonly T[]): Promise<void>;
  /** Adds the record, or writes over the one with its id. Call it in the transaction that read that one. */
  save(record: T): Promise<void>;
  /** Makes them all in one round trip. Each `before` is a record as it was read, or null for a new one. */
  saveChanges(changes: readonly Change<T>[]): Promise<void>;
  /** Writes over the row that `loaded` was read from, if it still matches `unchanged`, and says whether it did. */
  replace(loaded: T, record: T, unchanged: Filter): Promise<boolean>;
  remove(filter: Filter): Promise<void>;
  /** The ids alone, in no order. */
  ids(filter: Filter, limit?: number): Promise<string[]>;
  /** For counts, sums and updates of single fields. */
  model: Model<Row>;
  /** For a row that was read through the model. */
  parse(row: Row): T;
};

/** The record's schema says what is in a row, so mongoose's says only how rows are found. */
function openModel(db: Connection, name: string, indexes: readonly Index[] = []): Model<Row> {
  const options = {
    strict: false,
    strictQuery: false,
    versionKey: false,
    id: false,
    minimize: false,
  } as const;
  const schema = new Schema<Row>({ _id: String }, options);
  for (const index of indexes) schema.index(...index);
  return db.model<Row>(name, schema);
}

function keyedById(record: unknown): Row {
  const { id, ...fields } = record as { id: string };
  return { _id: id, ...fields };
}

export function openCollection<T extends object>(db: Connection, definition: Definition<T>): Collection<T> {
  const { name, schema, toRow = keyedById, indexes } = definition;
  const model = openModel(db, name, indexes);
  const rowOf = new WeakMap<T, Row>();

  function parse(row: Row): T {
    const { data, error } = schema.safeParse({ ...row, id: row._id });
    if (error) throw new Error(`Row ${row._id} of ${name} cannot be read. ${z.prettifyError(error)}`);
    rowOf.set(data, row);
    return data;
  }

  function rowOver(loaded: T | null, record: T): Row {
    if (!loaded) return toRow(record);
    const stored = rowOf.get(loaded);
    if (!stored) throw new Error(`A record of ${name} was replaced without being read`);
    return keepUnknownFields(stored, toRow(loaded), toRow(record));
  }

  async function findOne(filter: Filter, order?: Order): Promise<T | null> {
    const row = await model.findOne(filter, null, { sort: order && sortOf(order) }).lean();
    return row && parse(row);
  }

  async function find(filter: Filter, options?: QueryOptions): Promise<T[]> {
    return (await model.find(filter, null, options).lean()).map(parse);
  }

  return {
    model,
    parse,
    find,
    findOne,
    byIds: async (ids) => (ids.length > 0 ? find({ _id: { $in: ids } }) : []),
    get: (id) => findOne({ _id: id }),
    async page(filter, order, { cursor, limit }) {
      const rows = await model
        .find(cursor ? { $and: [filter, beyond(order, cursor)] } : filter)
        .sort(sortOf(order))
        .limit(limit + 1)
        .lean();
      return mapPage(
        pageOf<Row>(rows, limit, (last) => cursorOf(order, last)),
        parse,
      );
    },
    async insert(records) {
      if (records.length > 0) await model.insertMany(records.map(toRow), { lean: true });
    },
    async save(record) {
      const { _id } = toRow(record);
      await model.replaceOne({ _id }, rowOver(await findOne({ _id }), record), { upsert: true });
    },
    async saveChanges(changes) {
      const writes = changes.map(({ before, after }) => {
        const row = rowOver(before, after);
        return before
          ? { replaceOne: { filter: { _id: row._id }, replacement: row } }
          : { insertOne: { document: row } };
      });
      if (writes.length > 0) await model.bulkWrite(writes);
    },
    async replace(loaded, record, unchanged) {
      const row = rowOver(loaded, record);
      return (await model.replaceOne({ _id: row._id, ...unchanged }, row)).matchedCount > 0;
    },
    ids: async (filter, limit) =>
      (await model.find(filter, { _id: 1 }, { limit }).lean()).map(({ _id }) => String(_id)),
    async remove(filter) {
      await model.deleteMany(filter);
    },
  };
}
