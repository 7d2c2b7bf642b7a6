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
  insert(rows: readonly Row[]): Promise<void>;
  /** Answers whether a row matched. */
  replace(filter: Filter, row: Row): Promise<boolean>;
  /** Answers whether a row was added or changed. */
  upsert(id: string, update: mongo.Document | mongo.Document[]): Promise<boolean>;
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

  return {
    find: <Found>(filter: Filter, options?: mongo.FindOptions): Promise<Found[]> =>
      collection.find(filter, { ...options, ...joined() }).toArray() as Promise<Found[]>,
    findOne: <Found>(filter: Filter, options?: mongo.FindOneOptions): Promise<Found | null> =>
      collection.findOne(filter, { ...options, ...joined() }) as Promise<Found | null>,
    async insert(rows: readonly Row[]): Promise<void> {
      const [first, second] = rows;
      if (second) await collection.insertMany(rows, joined());
      else if (first) await collection.insertOne(first, joined());
    },
    replace: async (filter: Filter, row: Row): Promise<boolean> =>
      (await collection.replaceOne(filter, row, joined())).matchedCount > 0,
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
