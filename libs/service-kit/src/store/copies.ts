import { type Connection, type IndexDefinition, type Model, Schema } from 'mongoose';

export type Snapshot = { id: string; version: number };

/** What this service keeps of another's records. */
export type Copies<T extends Snapshot> = {
  /** Keeps the snapshot unless a later one is kept already, and says whether it did. */
  put(snapshot: T): Promise<boolean>;
  get(id: string): Promise<T | null>;
  byId(ids: readonly string[]): Promise<Map<string, T>>;
  remove(id: string): Promise<void>;
  /** For reads by another of the snapshot's fields. */
  model: Model<T & { _id: string }>;
};

export function openCopies<T extends Snapshot>(
  db: Connection,
  collection: string,
  indexes: readonly IndexDefinition[] = [],
): Copies<T> {
  const schema = new Schema(
    { _id: String },
    { strict: false, strictQuery: false, versionKey: false, id: false },
  );
  for (const index of indexes) schema.index(index);
  const model = db.model(collection, schema);

  return {
    async put(snapshot: T): Promise<boolean> {
      // One statement that cannot fail on a duplicate key, which would abort the transaction around it.
      const isLater = { $lt: [{ $ifNull: ['$version', -1] }, snapshot.version] };
      const later = { $cond: [isLater, { $literal: { ...snapshot, _id: snapshot.id } }, '$$ROOT'] };
      const result = await model.updateOne({ _id: snapshot.id }, [{ $replaceWith: later }], { upsert: true });
      return result.modifiedCount + result.upsertedCount > 0;
    },
    get: (id: string): Promise<T | null> => model.findOne({ _id: id }, { _id: 0 }).lean<T>().exec(),
    async byId(ids: readonly string[]): Promise<Map<string, T>> {
      if (ids.length === 0) return new Map();
      const found = await model.find({ _id: { $in: [...new Set(ids)] } }, { _id: 0 }).lean<T[]>();
      return new Map(found.map((snapshot: T): [string, T] => [snapshot.id, snapshot]));
    },
    async remove(id: string): Promise<void> {
      await model.deleteOne({ _id: id });
    },
    model: model as unknown as Model<T & { _id: string }>,
  };
}
