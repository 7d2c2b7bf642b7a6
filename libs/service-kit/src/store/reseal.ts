import type { ResealPosition, ResealProgress } from '@tunlo/contracts/upkeep-api';
import type { Connection } from 'mongoose';
import type { Sealer } from '../sealer.ts';
import { KEY_CHECK } from './key-check.ts';

const ROWS_A_CALL = 500;

type Text = [path: string, text: string];

function textsIn(value: unknown, path: readonly string[] = []): Text[] {
  if (typeof value === 'string') return [[path.join('.'), value]];
  if (!Array.isArray(value) && value?.constructor !== Object) return [];
  return Object.entries(value).flatMap(([key, inner]): Text[] => textsIn(inner, [...path, key]));
}

/** The key check comes last, so that no service starts without an old key until all the rest is done. */
async function collectionsOf(db: Connection): Promise<string[]> {
  const names = (await db.listCollections()).map(({ name }): string => name);
  return [...names.filter((name) => name !== KEY_CHECK && !name.startsWith('system.')).sort(), KEY_CHECK];
}

/**
 * Seals one page of rows afresh. It looks in every text of every collection, stored events included, so that no new
 * sealed field can be forgotten. A text that has changed since it was read is left alone.
 */
export async function reseal(
  db: Connection,
  sealer: Sealer,
  from: ResealPosition | null,
): Promise<ResealProgress> {
  const names = await collectionsOf(db);
  const { collection, afterId } = from ?? { collection: names[0] ?? KEY_CHECK, afterId: '' };
  const stored = db.collection<{ _id: string }>(collection);
  const rows = await stored
    .find({ _id: { $gt: afterId } }, { sort: { _id: 1 }, limit: ROWS_A_CALL })
    .toArray();
  const writes = rows.flatMap(({ _id, ...fields }) =>
    textsIn(fields).flatMap(([path, text]) => {
      const fresh = sealer.reseal(text);
      return fresh === text
        ? []
        : { updateOne: { filter: { _id, [path]: text }, update: { $set: { [path]: fresh } } } };
    }),
  );
  if (writes.length > 0) await stored.bulkWrite(writes);

  const count = writes.length;
  const last = rows[ROWS_A_CALL - 1];
  if (last) return { count, next: { collection, afterId: last._id } };
  const following = names[names.indexOf(collection) + 1];
  return { count, next: following ? { collection: following, afterId: '' } : null };
}
