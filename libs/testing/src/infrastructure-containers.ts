import { LONGEST_TRANSACTION, MONGODB_ENV } from '@tunlo/local-servers/mongodb-server';
import { SYNC_ALWAYS } from '@tunlo/local-servers/nats-server';
import { untilReady } from '@tunlo/local-servers/processes/until-ready';
import { MONGODB_VERSION } from '@tunlo/local-servers/programs/mongodb-program';
import { NATS_VERSION } from '@tunlo/local-servers/programs/nats-program';
import { checkPrimary, directUrl, REPLICA_SET } from '@tunlo/local-servers/replica-set';
import { GenericContainer, getContainerRuntimeClient, Wait } from 'testcontainers';
import type { Infrastructure } from './infrastructure.ts';

const MONGODB_PORT = 27017;
const NATS_PORT = 4222;
const NATS_CONFIG = '/etc/nats/jetstream.conf';
const PRIMARY_LIMIT_MS = 60_000;

interface Reachable {
  readonly url: string;
  stop?(): Promise<unknown>;
}

export async function hasDockerEngine(): Promise<boolean> {
  const [engine] = await Promise.allSettled([getContainerRuntimeClient()]);
  return engine.status === 'fulfilled';
}

/** If this fails halfway, Testcontainers' own reaper removes what was started. */
export async function startContainers(): Promise<Infrastructure> {
  const { MONGODB_URL, NATS_URL } = process.env;
  const [mongodb, nats]: [Reachable, Reachable] = await Promise.all([
    MONGODB_URL ? { url: MONGODB_URL } : startMongodb(),
    NATS_URL ? { url: NATS_URL } : startNats(),
  ]);
  return {
    mongodbUrl: mongodb.url,
    natsUrl: nats.url,
    stop: async () => void (await Promise.all([mongodb.stop?.(), nats.stop?.()])),
  };
}

async function startMongodb(): Promise<Reachable> {
  const container = await new GenericContainer(`mongo:${MONGODB_VERSION}`)
    .withCommand([
      '--replSet',
      REPLICA_SET,
      '--bind_ip_all',
      '--wiredTigerCacheSizeGB',
      '0.5',
      '--setParameter',
      LONGEST_TRANSACTION,
    ])
    .withEnvironment(MONGODB_ENV)
    .withExposedPorts(MONGODB_PORT)
    .withWaitStrategy(Wait.forLogMessage('Waiting for connections'))
    .start();
  const url = directUrl(container.getHost(), container.getMappedPort(MONGODB_PORT));
  await untilReady(() => checkPrimary(url, `127.0.0.1:${MONGODB_PORT}`), PRIMARY_LIMIT_MS);
  return { url, stop: () => container.stop() };
}

async function startNats(): Promise<Reachable> {
  const container = await new GenericContainer(`nats:${NATS_VERSION}-alpine`)
    .withCopyContentToContainer([{ content: SYNC_ALWAYS, target: NATS_CONFIG }])
    .withCommand(['--jetstream', '--config', NATS_CONFIG])
    .withExposedPorts(NATS_PORT)
    .withWaitStrategy(Wait.forLogMessage('Server is ready'))
    .start();
  const url = `nats://${container.getHost()}:${container.getMappedPort(NATS_PORT)}`;
  return { url, stop: () => container.stop() };
}
