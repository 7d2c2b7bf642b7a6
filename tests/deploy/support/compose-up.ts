import { isDeepStrictEqual } from 'node:util';
import { LOOPBACK } from '@tunlo/local-servers/ports';
import type { Command } from '@tunlo/local-servers/processes/child';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { run } from '@tunlo/local-servers/programs/commands';
import { directUrl, withMongodb } from '@tunlo/local-servers/replica-set';
import { onTestFinished, vi } from 'vitest';
import { commandOf, isTunlo, type Project } from './compose-project.ts';
import { type Container, containersFor } from './containers.ts';
import type { Image } from './image.ts';
import { newFolder } from './workspace.ts';

export const PATIENTLY = { timeout: 60_000, interval: 200 };

export type Running = {
  containers: Record<string, Container>;
  /** As `docker compose run`, with `args` in place of the service's command. */
  run(name: string, args?: string[]): Promise<string>;
  /** Restarts, one at a time, each service whose settings have changed, and calls `afterEach` between them. */
  redeploy(next: Project, afterEach: () => Promise<void>): Promise<void>;
};

/** The official image makes the administrator on a server of its own, before it starts the real one. */
async function addRootUser(logFolder: string, { env, ports: [port], localise }: Container): Promise<void> {
  const supervisor = new Supervisor({ logFolder, report: console.info });
  const args = ['--dbpath', localise('/data/db'), '--bind_ip', LOOPBACK, '--port', String(port)];
  const user = {
    createUser: env.MONGO_INITDB_ROOT_USERNAME,
    pwd: env.MONGO_INITDB_ROOT_PASSWORD,
    roles: ['root'],
  };
  const checkReady = (): Promise<void> =>
    withMongodb(directUrl(LOOPBACK, port), async (client) => void (await client.db('admin').command(user)));
  await supervisor
    .start([{ name: 'mongodb-first-start', executable: 'mongod', args, env, checkReady }])
    .finally(() => supervisor.stop());
}

/** `docker compose up --wait` with processes for containers, until the test ends. */
export async function composeUp(project: Project, image: Image): Promise<Running> {
  const containers = await containersFor(project, image);
  const logFolder = newFolder();
  const pids: Record<string, number> = {};
  const onChange = (latest: typeof pids): void => void Object.assign(pids, latest);
  const supervisor = new Supervisor({ logFolder, report: console.info, onChange });
  onTestFinished(() => supervisor.stop());

  function inside(name: string, words: string[]): Command {
    const { cwd, env, localise } = containers[name];
    return { name, executable: 'sh', args: ['-c', 'cd "$0" && exec "$@"', cwd, ...words.map(localise)], env };
  }

  function runInside(name: string, words: string[]): Promise<string> {
    const { executable, args, env } = inside(name, words);
    return run(executable, args, env);
  }

  /** The servers' own checks use programs of their images, so an open port stands in for those. */
  async function checkHealth(name: string): Promise<void> {
    const service = project.services[name];
    if (!service.healthcheck) return;
    await run('bash', ['-c', `: < /dev/tcp/${LOOPBACK}/${containers[name].ports[0]}`], process.env);
    if (isTunlo(service)) await runInside(name, service.healthcheck.test.slice(1));
  }

  async function start(name: string): Promise<void> {
    const service = project.services[name];
    await Promise.all(Object.keys(service.depends_on ?? {}).map(up));
    if (service.environment?.MONGO_INITDB_ROOT_USERNAME) await addRootUser(logFolder, containers[name]);
    const command = inside(name, commandOf(service));
    if (service.restart) await supervisor.start([{ ...command, checkReady: () => checkHealth(name) }]);
    else await supervisor.runOnce(command);
  }

  const started = new Map<string, Promise<void>>();
  function up(name: string): Promise<void> {
    if (!started.has(name)) started.set(name, start(name));
    return started.get(name);
  }

  async function restart(name: string): Promise<void> {
    const pid = pids[name];
    process.kill(pid, 'SIGTERM');
    await vi.waitUntil(() => pids[name] !== pid, PATIENTLY);
    await vi.waitFor(() => checkHealth(name), PATIENTLY);
  }

  let deployed = project;
  async function redeploy(next: Project, afterEach: () => Promise<void>): Promise<void> {
    for (const [name, { environment = {} }] of Object.entries(next.services)) {
      const before = deployed.services[name].environment ?? {};
      if (isDeepStrictEqual(before, environment)) continue;
      // In place, since the supervisor restarts a process with the same object.
      const { env, localise } = containers[name];
      for (const key of Object.keys(before)) delete env[key];
      for (const [key, value] of Object.entries(environment)) env[key] = localise(value);
      if (name in pids) await restart(name);
      await afterEach();
    }
    deployed = next;
  }

  await Promise.all(Object.entries(project.services).map(([name, { profiles }]) => profiles ?? up(name)));
  return {
    containers,
    redeploy,
    run(name, args) {
      const service = project.services[name];
      return runInside(name, commandOf({ ...service, command: args ?? service.command }));
    },
  };
}
