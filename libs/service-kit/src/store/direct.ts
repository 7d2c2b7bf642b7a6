import type { AsyncLocalStorage } from 'node:async_hooks';
import type { Model, mongo } from 'mongoose';

type Joined = { session?: mongo.ClientSession };
type Filter = mongo.Document;
type Keyed = { _id: string };

/**
 * Whole rows in and out of a model's collection, for polls and the paths that every sale takes. Casting and hydrating cost
 * more than the query there, so nothing is cast: values must have been parsed already. Like a model's own
 * operations, these join the transaction that is under way.
 */
export type Direct<Row extends Keyed> = {
  find<Found = Row>(filter: Filter, options?: mongo.FindOptions): Promise<Found[]>;
  findOne<Found = Row>(filter: Filter, options?: mongo.FindOneOptions): Promise<Found | null>;
  byIds<Found = Row>(ids: readonly string[], options?: mongo.FindOptions): Promise<Found[]>;
  insert(rows: readonly Row[]): Promise<void>;
  /** These two answer how many rows matched. */
  update(filter: Filter, update: mongo.Document): Promise<number>;
  updateMany(filter: Filter, update: mongo.Document, options?: mongo.UpdateOptions): Promise<number>;
  /** Answers whether a row was added or changed. */
  upsert(id: string, update: mongo.Document | mongo.Document[]): Promise<boolean>;
  /** Makes each in turn, and answers with the places of those that added a row. */
  upsertEach(upserts: readonly { filter: Filter; update: mongo.Document }[]): Promise<Set<number>>;
  /** Adds each row, or replaces the one with its id. */
  save(rows: readonly Row[]): Promise<void>;
};

export function direct<Row extends Keyed>({
  db,
  modelName,
}: Pick<Model<never>, 'db' | 'modelName'>): Direct<Row> {
  const { base } = db as unknown as { base: { transactionAsyncLocalStorage?: AsyncLocalStorage<Joined> } };
  const transactions = base.transactionAsyncLocalStorage;
  if (!transactions) throw new Error('This mongoose does not say which transaction is under way');
  const joined = (): Joined => ({ session: transactions.getStore()?.session });
  const collection = db.getClient().db(db.name).collection<Keyed>(modelName);

  function find<Found>(filter: Filter, options?: mongo.FindOptions): Promise<Found[]> {
    return collection.find(filter, { ...options, ...joined() }).toArray() as Promise<Found[]>;
  }

  return {
    find,
    async byIds<Found>(ids: readonly string[], options?: mongo.FindOptions): Promise<Found[]> {
      const $in = [...new Set(ids)];
      // The first reply holds 101 rows unless told otherwise.
      return $in.length > 0 ? find({ _id: { $in } }, { batchSize: $in.length + 1, ...options }) : [];
    },
    findOne: <Found>(filter: Filter, options?: mongo.FindOneOptions): Promise<Found | null> =>
      collection.findOne(filter, { ...options, ...joined() }) as Promise<Found | null>,
    async insert(rows: readonly Row[]): Promise<void> {
      const [first, second] = rows;
      if (second) await collection.insertMany(rows, joined());
      else if (first) await collection.insertOne(first, joined());
    },
    update: async (filter: Filter, update: mongo.Document): Promise<number> =>
      (await collection.updateOne(filter, update, joined())).matchedCount,
    updateMany: async (
      filter: Filter,
      update: mongo.Document,
      options?: mongo.UpdateOptions,
    ): Promise<number> =>
      (await collection.updateMany(filter, update, { ...options, ...joined() })).matchedCount,
    async upsertEach(upserts: readonly { filter: Filter; update: mongo.Document }[]): Promise<Set<number>> {
      if (upserts.length === 0) return new Set();
      const writes = upserts.map((upsert) => ({ updateOne: { ...upsert, upsert: true } }));
      return new Set(Object.keys((await collection.bulkWrite(writes, joined())).upsertedIds).map(Number));
    },
    async upsert(_id: string, update: mongo.Document | mongo.Document[]): Promise<boolean> {
      const result = await collection.updateOne({ _id }, update, { upsert: true, ...joined() });
      return result.modifiedCount + result.upsertedCount > 0;
    },
    async save(rows: readonly Row[]): Promise<void> {
      const writes = rows.map((row: Row) => ({
        replaceOne: { filter: { _id: row._id }, replacement: row, upsert: true },
      }));
      if (writes.length > 0) await collection.bulkWrite(writes, joined());
    },
  };
}
