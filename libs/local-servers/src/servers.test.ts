import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Supervisor } from './processes/supervisor.ts';
import { withMongodb } from './replica-set.ts';
import { startServers } from './servers.ts';

const env = { ...process.env, MONGODB_URL: undefined, NATS_URL: undefined };

async function withServers(folder, work) {
  const supervisor = new Supervisor({ logFolder: folder, report: console.warn });
  try {
    const { mongodbUrl } = await startServers(supervisor, folder, { env, report: console.info });
    return { mongodbUrl, result: await withMongodb(mongodbUrl, work) };
  } finally {
    await supervisor.stop();
  }
}

test('the replica set keeps its data and runs transactions after a restart on another port', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'tunlo-servers-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const addBale = async (client) => {
    const bales = client.db('yard').collection('bales');
    await client.withSession((session) => session.withTransaction(() => bales.insertOne({}, { session })));
    return bales.countDocuments();
  };

  const first = await withServers(folder, addBale);
  const second = await withServers(folder, addBale);

  expect(second.mongodbUrl).not.toBe(first.mongodbUrl);
  expect([first.result, second.result]).toEqual([1, 2]);
}, 600_000);
