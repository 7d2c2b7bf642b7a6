import type { Transact } from '@tunlo/service-kit/transaction';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { writer } from './notes.fixtures.ts';
import { startWorld, type World } from './world.ts';

let world: World;
let transact: Transact;
let rows: Awaited<ReturnType<typeof openRows>>;

async function openRows() {
  const { db } = await world.start({
    ...writer,
    wire(kit) {
      transact = kit.transact;
      return writer.wire(kit);
    },
  });
  const model = db.model('rows', new db.base.Schema({ name: { type: String, index: true } }));
  await model.createIndexes();
  return model;
}

beforeAll(async () => {
  world = await startWorld();
  rows = await openRows();
});
afterAll(() => world.stop());

it('shows a transaction whatever a plain read has seen, while an earlier write is under way', async () => {
  const missed: string[] = [];
  for (let n = 0; n < 20; n++) {
    const name = `row ${n}`;
    // Making a collection is a slow write, which later commits overtake.
    const writes = [rows.db.createCollection(`slow_${n}`), transact(() => rows.create({ name }))];
    await expect.poll(() => rows.exists({ name }), { interval: 0 }).not.toBeNull();
    if (!(await transact(() => rows.exists({ name }).exec()))) missed.push(name);
    await Promise.all(writes);
  }
  expect(missed).toEqual([]);
});

it('hides from a transaction whatever is committed after its first read', async () => {
  const count = () => rows.countDocuments({ name: 'late' }).exec();
  const counts = await transact(async () => {
    const before = await count();
    // The driver's own collection joins no transaction.
    await rows.collection.insertOne({ name: 'late' });
    return [before, await count()];
  });
  expect([...counts, await count()]).toEqual([0, 0, 1]);
});
