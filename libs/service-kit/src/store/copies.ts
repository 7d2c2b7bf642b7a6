import { type Connection, type IndexDefinition, type Model, Schema } from 'mongoose';
import { direct } from './direct.ts';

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

const WITHOUT_KEY = { projection: { _id: 0 } };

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
  const rows = direct(model);

  return {
    put(snapshot: T): Promise<boolean> {
      // One statement that cannot fail on a duplicate key, which would abort the transaction around it.
      const isLater = { $lt: [{ $ifNull: ['$version', -1] }, snapshot.version] };
      const later = { $cond: [isLater, { $literal: { ...snapshot, _id: snapshot.id } }, '$$ROOT'] };
      return rows.upsert(snapshot.id, [{ $replaceWith: later }]);
    },
    get: (id: string): Promise<T | null> => rows.findOne<T>({ _id: id }, WITHOUT_KEY),
    async byId(ids: readonly string[]): Promise<Map<string, T>> {
      if (ids.length === 0) return new Map();
      const found = await rows.find<T>({ _id: { $in: [...new Set(ids)] } }, WITHOUT_KEY);
      return new Map(found.map((snapshot: T): [string, T] => [snapshot.id, snapshot]));
    },
    async remove(id: string): Promise<void> {
      await model.deleteOne({ _id: id });
    },
    model: model as unknown as Model<T & { _id: string }>,
  };
}
