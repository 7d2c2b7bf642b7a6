import { cp, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServiceName } from '@tunlo/contracts/services';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import { type Db, MongoClient } from 'mongodb';
import type { Pool } from 'undici';
import { launchDemo, type TestDemo } from '../browser/support/stack.ts';
import type { Figure } from './domain/figures.ts';
import type { Options } from './options.ts';
import type { Pids } from './usage.ts';
import { openPool } from './wire.ts';

const NOT_TUNLO = ['mongodb', 'nats', 'sandbox'];

/** What every part works with. */
export type Rig = {
  options: Options;
  demo: TestDemo;
  pool: Pool;
  mongodbUrl: string;
  mongodbVersion: string;
  databaseOf(service: ServiceName): Db;
  /** The services and the BFF. */
  ownPids(): Pids;
};

export type Reading = Omit<Figure, 'part'>;

/** Starts the demo of a built checkout, on a free port unless one is given. */
export function startRig(
  options: Options,
  checkout: string,
  port?: string,
): Promise<Rig & { stop(): Promise<void> }> {
  return startInSteps(async (defer: Defer): Promise<Rig> => {
    const folder = await mkdtemp(join(tmpdir(), 'tunlo-bench-'));
    if (options.from) await cp(options.from, folder, { recursive: true });
    const demo = await launchDemo({
      tunlo: join(checkout, 'dist/tunlo.js'),
      env: {
        PORT: port,
        TUNLO_DATA: folder,
        // Always servers of its own: the bench fills them, and must be able to count their CPU.
        MONGODB_URL: undefined,
        NATS_URL: undefined,
        // Nothing is received during a load, so the usual limit would hold the payouts.
        VERIFIED_AGENT_LIMIT_NAIRA: '100000000',
        // A few users stand in for a crowd.
        USER_LIMIT_PER_MINUTE: '100000000',
      },
    });
    defer(demo.remove);
    await demo.ready();
    const { MONGODB_URL: mongodbUrl = '', TUNLO_NAMESPACE } = demo.settings();
    const mongo = await MongoClient.connect(mongodbUrl, { appName: 'bench' });
    defer(() => mongo.close());
    const pool = openPool(demo.url);
    defer(() => pool.destroy());
    return {
      ...{ options, demo, pool, mongodbUrl },
      mongodbVersion: (await mongo.db().admin().serverInfo()).version,
      databaseOf: (service) => mongo.db(`${TUNLO_NAMESPACE}_${service}`),
      ownPids: () =>
        Object.fromEntries(Object.entries(demo.processes()).filter(([name]) => !NOT_TUNLO.includes(name))),
    };
  });
}
