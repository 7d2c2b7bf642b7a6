import { type Connection, type IndexDefinition, type Model, Schema } from 'mongoose';
import { direct } from './direct.ts';

export type Snapshot = { id: string; version: number };

/** What became of a snapshot, and what was kept until then. */
export type Offer<T> = { snapshot: T; before: T | null; kept: boolean };

/** What this service keeps of another's records. */
export type Copies<T extends Snapshot> = {
  /** Keeps the snapshot unless a later one is kept already, and says whether it did. */
  put(snapshot: T): Promise<boolean>;
  /** As `put` for each in turn, with one read and one write. Only a transaction makes that safe. */
  putAll(snapshots: readonly T[]): Promise<Offer<T>[]>;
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

  async function byId(ids: readonly string[]): Promise<Map<string, T>> {
    const found = await rows.byIds<T>(ids, WITHOUT_KEY);
    return new Map(found.map((snapshot: T): [string, T] => [snapshot.id, snapshot]));
  }

  return {
    put(snapshot: T): Promise<boolean> {
      // One statement that cannot fail on a duplicate key, which would abort the transaction around it.
      const isLater = { $lt: [{ $ifNull: ['$version', -1] }, snapshot.version] };
      const later = { $cond: [isLater, { $literal: { ...snapshot, _id: snapshot.id } }, '$$ROOT'] };
      return rows.upsert(snapshot.id, [{ $replaceWith: later }]);
    },
    get: (id: string): Promise<T | null> => rows.findOne<T>({ _id: id }, WITHOUT_KEY),
    async putAll(snapshots: readonly T[]): Promise<Offer<T>[]> {
      const stored = await byId(snapshots.map(({ id }: T): string => id));
      const latest = new Map<string, T>();
      const offers = snapshots.map((snapshot: T): Offer<T> => {
        const before = latest.get(snapshot.id) ?? stored.get(snapshot.id) ?? null;
        const kept = !before || before.version < snapshot.version;
        if (kept) latest.set(snapshot.id, snapshot);
        return { snapshot, before, kept };
      });
      await rows.save([...latest].map(([_id, snapshot]: [string, T]) => ({ ...snapshot, _id })));
      return offers;
    },
    byId,
    async remove(id: string): Promise<void> {
      await model.deleteOne({ _id: id });
    },
    model: model as unknown as Model<T & { _id: string }>,
  };
}
