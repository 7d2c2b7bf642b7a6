import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort, LOOPBACK } from '@tunlo/local-servers/ports';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { withMongodb } from '@tunlo/local-servers/replica-set';
import { startServers } from '@tunlo/local-servers/servers';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import type { Db } from 'mongodb';
import { recordSeeded } from '../../deploy/src/demo/namespace.ts';
import { loadSecrets, type Secrets } from '../../deploy/src/demo/secrets.ts';
import { CHECKOUT, launchDemo, type TestDemo } from '../browser/support/stack.ts';

const NAMESPACE = 'upgrade';
const CLOCK = pathToFileURL(join(CHECKOUT, 'tests/upgrade/clock.js'));

/** MongoDB and NATS, empty, with one release's `tunlo` to run on them at a date of the caller's choosing. */
export type Stack = {
  url: string;
  secrets: Secrets;
  sandboxFolder: string;
  /** Holds for the processes that start afterwards. */
  setClock(instant: string): void;
  now(): string;
  /** Starts the services, the BFF and the sandbox, in place of any that run. Nothing is seeded. */
  startServices(settings?: Record<string, string>): Promise<void>;
  /** Those that were started last. */
  services(): TestDemo;
  /** Answers with what the command printed, and throws if it fails. */
  tunlo(...args: string[]): Promise<string>;
  inDatabase<T>(service: string, work: (db: Db) => Promise<T>): Promise<T>;
  withoutNats<T>(work: () => Promise<T>): Promise<T>;
  stop(): Promise<void>;
};

/** With no `keys` it makes new ones. */
export function startStack(checkout: string, keys?: Secrets): Promise<Stack> {
  return startInSteps(async (defer: Defer): Promise<Omit<Stack, 'stop'>> => {
    const folder = await mkdtemp(join(tmpdir(), 'tunlo-upgrade-'));
    defer(() => rm(folder, { recursive: true, force: true }));
    if (keys) await writeFile(join(folder, 'secrets.json'), JSON.stringify(keys));
    const secrets = loadSecrets(join(folder, 'secrets.json'));

    const pids: Record<string, number> = {};
    const onChange = (latest: typeof pids): void => void Object.assign(pids, latest);
    const supervisor = new Supervisor({ logFolder: join(folder, 'logs'), report: console.info, onChange });
    defer(() => supervisor.stop());
    const ownServers = { ...process.env, MONGODB_URL: undefined, NATS_URL: undefined };
    const urls = await startServers(supervisor, folder, { env: ownServers, report: console.info });
    // MongoDB keeps the real date, by which every row that can expire has done so.
    await withMongodb(urls.mongodbUrl, (client) =>
      client.db('admin').command({ setParameter: 1, ttlMonitorEnabled: false }),
    );
    await recordSeeded(urls.mongodbUrl, secrets.demoId, NAMESPACE);

    const program = join(checkout, 'dist/tunlo.js');
    const port = await freePort(2);
    let offsetMs = 0;
    let demo: TestDemo | undefined;
    defer(async () => void (await demo?.stop()));
    const env = (): Record<string, string> => ({
      MONGODB_URL: urls.mongodbUrl,
      TUNLO_NAMESPACE: NAMESPACE,
      TUNLO_DATA: folder,
      NODE_OPTIONS: `--import ${CLOCK}`,
      CLOCK_OFFSET_MS: String(offsetMs),
    });

    return {
      url: `http://${LOOPBACK}:${port}`,
      secrets,
      sandboxFolder: join(folder, 'sandbox', NAMESPACE),
      setClock(instant) {
        offsetMs = Date.parse(instant) - Date.now();
      },
      now: () => new Date(Date.now() + offsetMs).toISOString(),
      async startServices(settings) {
        await demo?.stop();
        const all = { ...env(), ...settings, NATS_URL: urls.natsUrl, PORT: String(port) };
        demo = await launchDemo({ tunlo: program, env: all });
        await demo.ready();
      },
      services() {
        if (!demo) throw new Error('No services have been started');
        return demo;
      },
      tunlo: async (...args) =>
        (await promisify(execFile)(process.execPath, [program, ...args], { env: env() })).stdout,
      inDatabase: (service, work) =>
        withMongodb(urls.mongodbUrl, (client) => work(client.db(`${NAMESPACE}_${service}`))),
      async withoutNats(work) {
        process.kill(pids.nats as number, 'SIGSTOP');
        try {
          return await work();
        } finally {
          process.kill(pids.nats as number, 'SIGCONT');
        }
      },
    };
  });
}
