import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { isOutage } from '@tunlo/service-kit/store/errors';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { writer } from './notes.fixtures.ts';
import { startWorld, type World } from './world.ts';

let world: World;

beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

/** The test's MongoDB, behind a line that breaks the first time that `word` is sent down it. */
async function breakingAt(word: string): Promise<string> {
  const url = new URL(world.environment.MONGODB_URL ?? '');
  const [port, host] = [Number(url.port || 27_017), url.hostname];
  let isArmed = true;
  const line = createServer((near) => {
    const far = connect(port, host);
    const cut = () => [near, far].map((socket) => socket.destroy());
    for (const socket of [near, far]) socket.on('error', cut).on('close', cut);
    far.pipe(near);
    near.on('data', (bytes) => {
      if (!isArmed || !bytes.includes(word)) return far.write(bytes);
      isArmed = false;
      return cut();
    });
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void line.close());
  url.host = `127.0.0.1:${(line.address() as AddressInfo).port}`;
  url.searchParams.set('directConnection', 'true');
  url.searchParams.set('retryWrites', 'false');
  return url.href;
}

it('calls a connection that breaks during a write of many documents an outage, so that clients try again', async () => {
  const writing = await world.start(writer, { MONGODB_URL: await breakingAt('cut off') });
  const notes = writing.db.collection('notes');
  const failure = await notes.insertMany([{ text: 'cut off' }, { text: 'too' }]).catch((error) => error);
  expect(failure).toMatchObject({ name: 'MongoBulkWriteError' });
  expect(isOutage(failure)).toBe(true);
  await writing.stop();
});

it('relays only events that the database can no longer take back', async () => {
  const writing = await world.start(writer);
  await world.settled();
  const database = writing.db.getClient().db(writing.db.name);
  await database.setProfilingLevel('all');
  await writing.runJob('relay');
  await database.setProfilingLevel('off');
  const concerns = await database
    .collection('system.profile')
    .distinct('command.readConcern.level', { 'command.find': 'outbox' });
  expect(concerns).toEqual(['majority']);
});
