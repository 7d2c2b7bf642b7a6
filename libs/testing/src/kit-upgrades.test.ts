import { UserErased } from '@tunlo/contracts/auth/events';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { defineEvent } from '@tunlo/contracts/event';
import { on } from '@tunlo/service-kit/events/consumer';
import { newId } from '@tunlo/service-kit/ids';
import { defineService } from '@tunlo/service-kit/kit';
import type { Migration } from '@tunlo/service-kit/store/migrations';
import { openProjection } from '@tunlo/service-kit/store/projection';
import { afterEach, beforeEach, expect, it } from 'vitest';
import * as z from 'zod';
import { NoteWritten, reader as older } from './notes.fixtures.ts';
import { startWorld, type TestService, type World } from './world.ts';

// The next release renames a note's text, gives it a colour, and consumes two more types: one new, one not.
const note = z.object({
  id: z.string(),
  version: z.number(),
  body: z.string(),
  colour: z.string().optional(),
});
const NoteWritten2 = defineEvent('catalogue', 'NoteWritten', note, {
  lifts: [(first) => ({ ...NoteWritten.schema.parse(first), body: NoteWritten.schema.parse(first).text })],
});
const NotePinned = defineEvent('catalogue', 'NotePinned', z.object({ id: z.string() }), {
  personOf: ({ id }) => id,
});

const adding: Migration = {
  onlyAdds: true,
  run: async (db) => void (await db.collection('migrated').insertOne({})),
};

const newer = defineService({
  ...older,
  migrations: [adding],
  wire(kit) {
    const schema = note.omit({ body: true }).extend({ text: z.string() });
    const notes = openProjection(kit.db, { name: 'notes', schema });
    const handled = openProjection(kit.db, {
      name: 'counts',
      schema: note.pick({ id: true, version: true }),
    });
    const count = async (id: string) =>
      handled.put({ id, version: ((await handled.get(id))?.version ?? 0) + 1 });
    return {
      handlers: {
        seen: async (id) => ({ ...(await notes.get(id)), times: (await handled.get(id))?.version ?? 0 }),
      },
      consumers: [
        on(NoteWritten2, ({ body, ...rest }) => notes.put({ ...rest, text: body })),
        on(NoteWritten2, ({ id }) => count(id)),
        on(NotePinned, ({ id }) => count(id)),
        on(ProductChanged, ({ product }) => count(product.id)),
      ],
    };
  },
});

let world: World;
beforeEach(async () => {
  world = await startWorld();
});
afterEach(() => world.stop());

type Replica = TestService<typeof older.api>;

const deferredIn = (replica: Replica) => replica.db.collection('deferred_events').distinct('type');

function changeProduct(id: string) {
  const product = {
    id,
    version: 1,
    names: { en: id },
    category: 'raw',
    koboPerKg: 1,
    image: '',
    retired: false,
  } as const;
  return world.publish(ProductChanged, { product });
}

async function seenAt(replica: Replica, id: string) {
  await world.settled();
  await replica.runJob('catch-up');
  return replica.as(null).seen(id);
}

it('keeps a type and a version that it does not know for a newer replica, and goes on with the rest', async () => {
  const old = await world.start(older);
  await world.publish(NotePinned, { id: 'pinned' });
  await world.publish(NoteWritten2, { id: 'renamed', version: 1, body: 'second' });
  await world.publish(NoteWritten, { id: 'plain', version: 1, text: 'first' });
  expect(await seenAt(old, 'plain')).toEqual({ text: 'first', times: 1 });
  expect(await deferredIn(old)).toEqual(['NotePinned', 'NoteWritten']);

  // The stream's 30 days are no limit.
  await old.stop();
  await world.bus.streams.remove('catalogue');
  const next = await world.start(newer);
  expect(await seenAt(next, 'pinned')).toEqual({ times: 1 });
  expect(await seenAt(next, 'renamed')).toMatchObject({ text: 'second', times: 1 });
  expect(await deferredIn(next)).toEqual([]);
});

it('replays a type that the older release knew and ignored, and handles nothing twice', async () => {
  const old = await world.start(older);
  await changeProduct('tin');
  await changeProduct('tin');
  await world.publish(NoteWritten, { id: 'plain', version: 1, text: 'first' });
  await world.settled();
  expect(await deferredIn(old)).toEqual([]);
  // As the first release left its database, with no record of what it consumed.
  await old.db.collection('consumed_types').drop();
  await old.stop();

  const next = await world.start(newer);
  expect(await seenAt(next, 'tin')).toEqual({ times: 2 });
  expect(await seenAt(next, 'plain')).toMatchObject({ times: 1 });
});

it('loses nothing while an older and a newer replica share the events', async () => {
  await world.start(older);
  const ids = Array.from({ length: 30 }, newId);
  const publish = async (id: string) => {
    await changeProduct(id);
    await world.publish(NotePinned, { id });
    await world.publish(NoteWritten2, { id, version: 1, body: 'second' });
  };
  for (const id of ids.slice(0, 10)) await publish(id);
  const starting = world.start(newer);
  for (const id of ids.slice(10, 20)) await publish(id);
  const next = await starting;
  for (const id of ids.slice(20)) await publish(id);

  await seenAt(next, 'any');
  for (const id of ids) expect(await next.as(null).seen(id)).toMatchObject({ text: 'second', times: 3 });
});

it('keeps a type that it would ignore, once a newer release has consumed it', async () => {
  const first = await world.start(newer);
  await world.settled();
  await first.stop();
  const old = await world.start(older);
  await changeProduct('tin');
  await world.settled();
  expect(await deferredIn(old)).toEqual(['ProductChanged']);
  expect(await seenAt(await world.start(newer), 'tin')).toEqual({ times: 1 });
});

it('lifts an event of an earlier version', async () => {
  const next = await world.start(newer);
  await world.publish(NoteWritten, { id: 'plain', version: 1, text: 'first' });
  expect(await seenAt(next, 'plain')).toMatchObject({ text: 'first', times: 1 });
});

it("keeps the newer release's fields when the older writes", async () => {
  const next = await world.start(newer);
  await world.publish(NoteWritten2, { id: 'note', version: 1, body: 'before', colour: 'green' });
  await world.settled();
  await next.stop();
  const old = await world.start(older);
  await world.publish(NoteWritten, { id: 'note', version: 2, text: 'after' });
  await world.settled();
  expect(await old.db.collection('notes').findOne()).toMatchObject({ text: 'after', colour: 'green' });
});

it("removes an erased user's deferred events, and defers no more", async () => {
  const old = await world.start(older);
  await world.publish(NotePinned, { id: 'gone' });
  await world.settled();
  expect(await deferredIn(old)).toEqual(['NotePinned']);
  await world.publish(UserErased, { userId: 'gone' });
  await world.settled();
  await world.publish(NotePinned, { id: 'gone' });
  await world.settled();
  expect(await deferredIn(old)).toEqual([]);
});

it('migrates once among several replicas, and shuts the older release out only if more than adding was done', async () => {
  await (await world.start(older)).stop();
  const [next] = await Promise.all([world.start(newer), world.start(newer)]);
  expect(await next.db.collection('migrated').countDocuments()).toBe(1);
  await world.start(older);

  const breaking = defineService({ ...newer, migrations: [adding, { ...adding, onlyAdds: false }] });
  await world.start(defineService({ ...breaking, migrations: [...(breaking.migrations ?? []), adding] }));
  await world.start(breaking);
  await expect(world.start(newer)).rejects.toThrow(/schema version 4, and this release knows only 2/);
});
