import { UserErased } from '@tunlo/contracts/auth/events';
import { on } from '@tunlo/service-kit/events/consumer';
import { newId } from '@tunlo/service-kit/ids';
import { defineService } from '@tunlo/service-kit/kit';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { closedAddress } from './closed-address.ts';
import { NoteWritten, poison, reader, writer } from './notes.fixtures.ts';
import { newCaller, startWorld, type TestService, type World } from './world.ts';

const quiet = { LOG_LEVEL: 'silent' };
const operator = newCaller('operator');
let world: World;
let writing: TestService<typeof writer.api>;
let reading: TestService<typeof reader.api>;

beforeAll(async () => {
  world = await startWorld();
  [writing, reading] = await Promise.all([
    world.start(writer),
    world.start(reader, quiet),
    world.start(reader, quiet),
  ]);
});
afterAll(() => world.stop());

const write = (id: string, text: string, version = 1) => writing.as(operator).write({ id, text, version });

async function seen(id: string) {
  await world.settled();
  return reading.as(null).seen(id);
}

it('carries a committed change to one replica of a consumer, and invalidates its screens', async () => {
  const id = newId();
  await write(id, '$text');
  expect(await seen(id)).toEqual({ text: '$text', times: 1 });
  expect(world.invalidations).toContainEqual({ topic: 'inbox', audience: [id] });
});

it('keeps neither the change, the event nor the invalidation of a transaction that fails', async () => {
  const id = newId();
  await expect(write(id, 'regret')).rejects.toMatchObject({ kind: 'tooMany' });
  expect(await writing.as(null).stored(id)).toBeNull();
  expect(await seen(id)).toEqual({ times: 0 });
  expect(world.invalidations).not.toContainEqual({ topic: 'inbox', audience: [id] });
});

it('handles an event once, however often it comes', async () => {
  const id = newId();
  const repeats = Array.from({ length: 20 }, () =>
    world.publish(NoteWritten, { id, version: 1, text: 'a' }, { id }),
  );
  await Promise.all(repeats);
  expect(await seen(id)).toEqual({ text: 'a', times: 1 });
});

it('keeps the later snapshot when the earlier comes last', async () => {
  const id = newId();
  await world.publish(NoteWritten, { id, version: 2, text: 'later' });
  await world.publish(NoteWritten, { id, version: 1, text: 'earlier' });
  expect(await seen(id)).toEqual({ text: 'later', times: 2 });
});

it('parks a poison event without holding up the rest, and replays it once mended', async () => {
  const [bad, good] = [newId(), newId()];
  poison.add('bad');
  await Promise.all([write(bad, 'bad'), write(good, 'good')]);
  await world.bus.streams.publish('catalogue', { id: newId(), type: 'NoteWritten', payload: '{not json' });
  expect(await seen(good)).toEqual({ text: 'good', times: 1 });
  expect(await seen(bad)).toEqual({ times: 0 });

  const { items } = await reading.as(operator).parkedEvents({});
  expect(items).toHaveLength(2);
  const id = items.find(({ error }) => error.includes('poisoned'))?.id ?? '';
  expect(await reading.as(operator).replayParkedEvent({ id })).toEqual({
    handled: false,
    error: 'Error: poisoned',
  });
  poison.clear();
  expect(await reading.as(operator).replayParkedEvent({ id })).toEqual({ handled: true });
  expect(await seen(bad)).toEqual({ text: 'bad', times: 1 });
});

it('forgets an erased user, and ignores a later event about them', async () => {
  const userId = newId();
  await write(userId, 'personal');
  await world.settled();
  await world.publish(UserErased, { userId });
  await world.settled();
  expect(await writing.emitted(NoteWritten)).not.toContainEqual(expect.objectContaining({ id: userId }));

  await world.publish(NoteWritten, { id: userId, version: 2, text: 'replayed' });
  await world.bus.streams.publish('catalogue', {
    id: newId(),
    type: 'NoteWritten',
    personId: userId,
    payload: '{',
  });
  expect(await seen(userId)).toEqual({ text: 'personal', times: 1 });
  expect(await reading.db.collection('parked_events').countDocuments({ personId: userId })).toBe(0);
});

it('publishes nothing about a user that was emitted earlier in the transaction that erases them', async () => {
  const own = await startWorld();
  onTestFinished(own.stop);
  const echo = on(UserErased, async ({ userId }, transaction) => {
    for (const id of ['kept', 'gone']) transaction.emit(NoteWritten, { id, version: 1, text: userId });
  });
  await own.publish(UserErased, { userId: 'first' });
  const service = await own.start(
    defineService({
      ...writer,
      wire: (kit) => ({
        ...writer.wire(kit),
        consumers: [echo, on(UserErased, (_, transaction) => kit.forget('gone', transaction))],
      }),
    }),
  );
  await own.settled();
  expect(await service.emitted(NoteWritten)).toEqual([{ id: 'kept', version: 1, text: 'first' }]);
});

it('publishes again what a lost stream held, and what was written while NATS was away', async () => {
  const own = await startWorld();
  try {
    const [published, unpublished] = [newId(), newId()];
    const connected = await own.start(writer, quiet);
    await connected.as(operator).write({ id: published, version: 1, text: 'lost' });
    await own.settled();
    await connected.stop();
    await own.bus.streams.remove('catalogue');

    const cutOff = await own.start(writer, { ...quiet, NATS_URL: await closedAddress() });
    await cutOff.as(operator).write({ id: unpublished, version: 1, text: 'late' });
    await cutOff.stop();

    const [late] = await Promise.all([own.start(reader), own.start(writer)]);
    await expect.poll(() => late.as(null).seen(published)).toEqual({ text: 'lost', times: 1 });
    await expect.poll(() => late.as(null).seen(unpublished)).toEqual({ text: 'late', times: 1 });
  } finally {
    await own.stop();
  }
});
