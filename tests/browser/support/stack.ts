import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '@tunlo/local-servers/ports';
import { startWatchdog } from '@tunlo/local-servers/processes/watchdog';
import type { Environment } from '@tunlo/local-servers/programs/program';
import { sandboxUrl } from './stack-urls.ts';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

export interface DemoOptions {
  /** Replicas by name, as in `{ cart: 2, bff: 2 }`. */
  readonly scale?: Readonly<Record<string, number>>;
  /** Added to this process's environment. PORT and TUNLO_DATA are fresh unless given here. */
  readonly env?: Environment;
  /** An installed `tunlo` command to run, in place of this checkout's `npm start`. */
  readonly tunlo?: string;
}

export interface TestDemo {
  readonly url: string;
  readonly sandboxUrl: string;
  readonly dataFolder: string;
  /** Resolves once the demo is usable, and rejects with its output if it ends before that. */
  ready(): Promise<void>;
  output(): string;
  /** The pid of each process, by name. */
  processes(): Record<string, number>;
  /** What the services were started with: addresses, namespace and keys. */
  settings(): Record<string, string>;
  /** Signals `npm start`, and gives its exit code. The data stays. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  /** Stops the demo and deletes its data. */
  remove(): Promise<void>;
}

/** A whole marketplace of a test's own, through `npm start` itself. */
export async function startDemo(options: DemoOptions = {}): Promise<TestDemo> {
  const demo = await launchDemo(options);
  await demo.ready();
  return demo;
}

/** Like `startDemo`, without waiting for it. */
export async function launchDemo({ scale = {}, env = {}, tunlo }: DemoOptions = {}): Promise<TestDemo> {
  const dataFolder = env.TUNLO_DATA ?? (await mkdtemp(join(tmpdir(), 'tunlo-demo-')));
  const port = env.PORT ?? String(await freePort(2));
  const url = `http://127.0.0.1:${port}`;
  const scales = Object.entries(scale).flatMap(([name, replicas]) => ['--scale', `${name}=${replicas}`]);
  const command: Start = tunlo
    ? { program: tunlo, args: ['demo', ...scales], cwd: dataFolder }
    : { program: 'npm', args: ['start', '--silent', '--', ...scales], cwd: CHECKOUT };
  const running = runDemo(command, { NODE_ENV: undefined, ...env, PORT: port, TUNLO_DATA: dataFolder });
  const readJson = <T>(name: string): T => JSON.parse(readFileSync(join(dataFolder, name), 'utf8'));
  return {
    ...running,
    url,
    sandboxUrl: sandboxUrl(url),
    dataFolder,
    processes: () => readJson('processes.json'),
    settings: () => readJson('settings.json'),
    async remove(): Promise<void> {
      await running.stop();
      await rm(dataFolder, { recursive: true, force: true });
    },
  };
}

type Start = { program: string; args: string[]; cwd: string };

function runDemo(
  { program, args, cwd }: Start,
  env: Environment,
): Pick<TestDemo, 'ready' | 'output' | 'stop'> {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  // A test runner kills a worker that overruns, and its demo must go with it.
  const watchdog = startWatchdog(console.error);
  if (child.pid) watchdog.watch([child.pid]);
  const closed = once(child, 'close').finally(() => {
    watchdog.watch([]);
    return watchdog.dismiss();
  });

  let output = '';
  const announced = new Promise<true>((resolve) => {
    const listen = (text: string): void => {
      output += text;
      if (output.includes('Tunlo is running at')) resolve(true);
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', listen);
  });

  return {
    output: () => output,
    async ready(): Promise<void> {
      const outcome = await Promise.race([announced, closed]);
      if (outcome !== true) throw new Error(`The demo ended with code ${outcome[0]}:\n${output}`);
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      const [code] = await closed;
      return code;
    },
  };
}
