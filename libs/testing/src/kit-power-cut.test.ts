import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { natsServer } from '@tunlo/local-servers/nats-server';
import { freePort, LOOPBACK } from '@tunlo/local-servers/ports';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { expect, it, onTestFinished } from 'vitest';
import { reader, writer } from './notes.fixtures.ts';
import { newCaller, startWorld } from './world.ts';

/** A NATS of the test's own, whose files can be changed while it is down. */
async function startNats() {
  const folder = await mkdtemp(join(tmpdir(), 'tunlo-nats-'));
  const port = await freePort();
  const server = await natsServer(join(folder, 'store'), port, { env: process.env, report: console.info });
  async function start() {
    const supervisor = new Supervisor({ logFolder: folder, report: console.warn });
    await supervisor.start([server]);
    return supervisor;
  }
  let running = await start();
  onTestFinished(() => running.stop().then(() => rm(folder, { recursive: true })));
  async function whileDown(work: () => Promise<unknown>) {
    await running.stop();
    await work();
    running = await start();
  }
  return { folder, whileDown, url: `nats://${LOOPBACK}:${port}` };
}

it.each([
  { lost: 'an event not yet delivered', isRead: false },
  { lost: 'a delivered event, since erased', isRead: true },
])('when a power cut costs the stream $lost, each event is still handled once', async ({ isRead }) => {
  const nats = await startNats();
  const world = await startWorld({ NATS_URL: nats.url });
  onTestFinished(world.stop);
  const writing = await world.start(writer);
  const write = (id: string) => writing.as(newCaller()).write({ id, version: 1, text: id });
  const stream = `${world.environment.TUNLO_NAMESPACE}_catalogue`;
  const [messages, synced] = [
    join(nats.folder, 'store/jetstream/$G/streams', stream, 'msgs'),
    join(nats.folder, 'synced'),
  ];
  let reading = isRead ? await world.start(reader) : undefined;

  await write('synced');
  await world.settled();
  await nats.whileDown(() => cp(messages, synced, { recursive: true }));
  await write('lost');
  await world.settled();
  await nats.whileDown(async () => {
    await rm(messages, { recursive: true });
    await cp(synced, messages, { recursive: true });
    if (isRead) await writing.db.collection('outbox').deleteOne({ personId: 'lost' });
    await write('next');
  });
  reading ??= await world.start(reader);

  const ids = ['synced', 'lost', 'next'];
  await expect
    .poll(() => Promise.all(ids.map((id) => reading.as(null).seen(id))))
    .toEqual(ids.map((text) => ({ text, times: 1 })));
});
