import type { Connection } from 'mongoose';
import { type Collection, type Definition, openCollection } from './collection.ts';
import { keepUnknownFields } from './unknown-fields.ts';

export type Snapshot = { id: string; version: number };

/** What this service keeps of another's records, from their events. */
export type Projection<T extends Snapshot> = Pick<
  Collection<T>,
  'get' | 'ids' | 'find' | 'findOne' | 'remove' | 'model'
> & {
  /** Keeps the snapshot unless a later one is kept. Call it in a transaction, as every consumer is. */
  put(snapshot: T): Promise<{ before: T | null; isLater: boolean }>;
  byId(ids: readonly string[]): Promise<Map<string, T>>;
};

export function openProjection<T extends Snapshot>(
  db: Connection,
  definition: Omit<Definition<T>, 'toRow'>,
): Projection<T> {
  const { model, get, ids, byIds, find, findOne, remove } = openCollection(db, definition);
  return {
    model,
    get,
    ids,
    find,
    findOne,
    remove,
    byId: async (ids) => new Map((await byIds(ids)).map((snapshot) => [snapshot.id, snapshot])),
    async put(snapshot) {
      const _id = snapshot.id;
      const stored = await model.findById(_id).lean();
      // A row that cannot be read is replaced, and so is one of the same version: that is how republishing mends it.
      const before = definition.schema.safeParse(stored).data ?? null;
      if (before && before.version > snapshot.version) return { before, isLater: false };
      const row = stored && before ? keepUnknownFields(stored, before, snapshot) : snapshot;
      await model.replaceOne({ _id }, { ...row, _id }, { upsert: true });
      return { before, isLater: before?.version !== snapshot.version };
    },
  };
}
