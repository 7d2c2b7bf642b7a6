import { expect } from 'vitest';
import type { Stack } from './stack.ts';

export const NEWER = 'fromNewerRelease';

/** A service, a collection, and the path to an object in its rows. */
const PLACES = [
  ['auth', 'users', ''],
  ['agent', 'agents', 'agent.'],
  ['agent', 'purchases', ''],
  ['agent', 'purchases', 'lines.0.'],
  ['cart', 'bins', ''],
  ['cart', 'bins', 'bin.'],
  ['cart', 'bins', 'bin.seller.'],
  ['cart', 'bins', 'bin.timeline.0.'],
  ['cart', 'bins', 'bin.submission.lines.0.'],
  ['cart', 'dues', ''],
  ['settlement', 'accounts', ''],
  ['settlement', 'dues', ''],
  ['settlement', 'loads', ''],
  ['settlement', 'parties', ''],
  ['settlement', 'payouts', ''],
  ['settlement', 'sales', 'place.'],
] as const;

/** Adds fields as a newer release would have. It answers with a check that every one of them is still there. */
export async function plantNewerFields(stack: Stack): Promise<() => Promise<void>> {
  const planted = await Promise.all(
    PLACES.map(([service, name, path]) =>
      stack.inDatabase(service, async (db) => {
        const filter = path ? { [path.slice(0, -1)]: { $exists: true } } : {};
        return (await db.collection(name).updateMany(filter, { $set: { [path + NEWER]: true } }))
          .modifiedCount;
      }),
    ),
  );
  expect(planted).not.toContain(0);
  return async () => {
    for (const [index, [service, name, path]] of PLACES.entries()) {
      const left = await stack.inDatabase(service, (db) =>
        db.collection(name).countDocuments({ [path + NEWER]: true }),
      );
      expect(left, `${service} ${name} ${path}`).toBe(planted[index]);
    }
  };
}
