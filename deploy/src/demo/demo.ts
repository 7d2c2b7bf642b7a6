import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@tunlo/contracts/services';
import { messageOf } from '@tunlo/local-servers/message-of';
import { isPortFree, reservePort } from '@tunlo/local-servers/ports';
import type { Command } from '@tunlo/local-servers/processes/child';
import { type Server, Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { checkHttp } from '@tunlo/local-servers/processes/until-ready';
import { startServers } from '@tunlo/local-servers/servers';
import { reconcilerToken } from '@tunlo/service-kit/tokens';
import { tryLock } from '../../bootstrap/pid-lock.js';
import { type Balancer, startBalancer } from './balancer.ts';
import { replaceJson } from './json-file.ts';
import { newNamespace, recordSeeded, seededNamespace } from './namespace.ts';
import type { DemoOptions } from './options.ts';
import { loadSecrets } from './secrets.ts';
import {
  DIST,
  demoDefaults,
  localUrl,
  mergedSettings,
  pickPorts,
  type Role,
  type Settings,
  settingsByRole,
  type Wiring,
} from './wiring.ts';

const RECONCILE_EVERY = '1h';

type Report = (progress: string) => void;

/** The whole marketplace as separate processes on this machine. */
export class Demo {
  readonly #options: DemoOptions;
  readonly #report: Report;
  readonly #supervisor: Supervisor;
  #balancer: Balancer | undefined;

  /** Refuses, before anything is started, if a port or the data folder is in use. */
  static async open(options: DemoOptions, report: Report): Promise<Demo> {
    await claimPort(options.port, 'Tunlo needs it');
    await claimPort(options.port + 1, 'the sandbox needs it, as the one after PORT');
    claimFolder(options.dataFolder);
    return new Demo(options, report);
  }

  private constructor(options: DemoOptions, report: Report) {
    this.#options = options;
    this.#report = report;
    this.#listProcesses({});
    const onChange = (pids: Record<string, number>): void => this.#listProcesses(pids);
    this.#supervisor = new Supervisor({ logFolder: this.#path('logs'), report, onChange });
  }

  async start(): Promise<void> {
    const { port, dataFolder, env } = this.#options;
    const secrets = loadSecrets(this.#path('secrets.json'));
    const ports = await pickPorts(this.#options);

    this.#report('Starting MongoDB and NATS');
    const urls = await startServers(this.#supervisor, dataFolder, { env, report: this.#report });
    const seeded = await seededNamespace(urls.mongodbUrl, secrets.demoId);
    const wiring = { ...urls, options: this.#options, ports, secrets, namespace: seeded ?? newNamespace() };

    this.#report('Starting the sandbox');
    await this.#supervisor.start(this.#replicasOf('sandbox', wiring));
    if (!seeded) await this.#seed(wiring);

    this.#report('Starting the services');
    await this.#supervisor.start(serviceNames.flatMap((name) => this.#replicasOf(name, wiring)));
    const everything = mergedSettings(settingsByRole(wiring), [...serviceNames, 'bff']);
    const BFF_URLS = ports.bff.map(localUrl).join(',');
    const forTools = { BFF_URLS, NATS_MONITOR_URLS: urls.natsMonitorUrl };
    replaceJson(this.#path('settings.json'), { ...demoDefaults, ...everything, ...forTools });

    // Last of all, so that the public port never answers before everything behind it is usable.
    await this.#supervisor.start(this.#replicasOf('bff', wiring));
    await this.#supervisor.start([this.#reconciler(everything)]);
    if (ports.bff.length > 1) this.#balancer = await startBalancer(port, ports.bff);
  }

  async stop(): Promise<void> {
    this.#balancer?.stop();
    await this.#supervisor.stop();
    this.#listProcesses({});
    rmSync(this.#path('settings.json'), { force: true });
  }

  async #seed(wiring: Wiring): Promise<void> {
    this.#report('Adding sample products, people and sales (first time only)');
    const settings = mergedSettings(settingsByRole(wiring), serviceNames);
    const seed = this.#program('seed', { ...settings, PORT: '0', SAMPLES_DIR: join(DIST, 'samples') });
    await this.#supervisor.runOnce(seed);
    await recordSeeded(wiring.mongodbUrl, wiring.secrets.demoId, wiring.namespace);
  }

  #replicasOf(role: Role, wiring: Wiring): Server[] {
    const settings = settingsByRole(wiring)[role];
    return wiring.ports[role].map((port, index) => ({
      ...this.#program(role, { ...settings, PORT: String(port) }),
      name: index === 0 ? role : `${role}-${index + 1}`,
      checkReady: () => checkHttp(`${localUrl(port)}/readyz`),
    }));
  }

  /** Nothing waits for it, so it counts as ready at once. */
  #reconciler({ JWT_PRIVATE_KEY = '', CART_URLS = '', SETTLEMENT_URLS = '' }: Settings): Server {
    const settings = {
      RECONCILER_TOKEN: reconcilerToken(JWT_PRIVATE_KEY),
      JWT_PRIVATE_KEY: '',
      CART_URLS,
      SETTLEMENT_URLS,
    };
    const command = this.#program('tunlo', settings, ['reconcile', '--every', RECONCILE_EVERY]);
    return { ...command, name: 'reconciler', checkReady: () => Promise.resolve() };
  }

  #program(name: string, settings: Settings, args: string[] = []): Command {
    // The processes share one host, and so cannot share a port for their metrics.
    const env = { ...demoDefaults, ...this.#options.env, ...settings, METRICS_PORT: undefined };
    return { name, executable: process.execPath, args: [join(DIST, `${name}.js`), ...args], env };
  }

  #listProcesses(pids: Record<string, number>): void {
    replaceJson(this.#path('processes.json'), pids);
  }

  #path(name: string): string {
    return join(this.#options.dataFolder, name);
  }
}

async function claimPort(port: number, need: string): Promise<void> {
  reservePort(port);
  if (await isPortFree(port)) return;
  throw new Error(
    `Port ${port} is already in use, and ${need}. Stop what is using it, or set PORT to another.`,
  );
}

/** The lock lasts until this process ends. */
function claimFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(`TUNLO_DATA must be a folder that can be written to: ${messageOf(cause)}`, { cause });
  }
  const lock = tryLock(join(folder, 'runner.pid'));
  if ('holder' in lock) {
    throw new Error(
      `${folder} is in use by another demo (process ${lock.holder}). Stop it, or set TUNLO_DATA to another folder.`,
    );
  }
}
