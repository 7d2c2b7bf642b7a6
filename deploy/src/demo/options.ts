import { resolve } from 'node:path';
import { serviceNames } from '@tunlo/contracts/services';
import type { Environment } from '@tunlo/local-servers/programs/program';

const DEFAULT_PORT = 4000;
const HIGHEST_PORT = 65_534;
const MAX_REPLICAS = 16;

const scalable = [...serviceNames, 'bff'] as const;
export type Scalable = (typeof scalable)[number];

export interface DemoOptions {
  readonly port: number;
  readonly dataFolder: string;
  readonly replicas: Readonly<Partial<Record<Scalable, number>>>;
  readonly env: Environment;
}

export function readDemoOptions(scales: readonly string[], env: Environment): DemoOptions {
  checkScheme('MONGODB_URL', env, /^mongodb(\+srv)?:\/\//, 'mongodb://');
  checkScheme('NATS_URL', env, /^(nats|tls):\/\//, 'nats://');
  return {
    port: env.PORT ? wholeNumber(env.PORT, HIGHEST_PORT, 'PORT') : DEFAULT_PORT,
    dataFolder: dataFolderOf(env),
    replicas: Object.fromEntries(scales.flatMap((scale) => scale.split(',')).map(readScale)),
    env,
  };
}

export function dataFolderOf(env: Environment): string {
  return resolve(env.TUNLO_DATA || '.tunlo');
}

function readScale(text: string): [Scalable, number] {
  const [given = '', ...count] = text.split('=');
  const name = scalable.find((known) => known === given.trim());
  if (!name)
    throw new Error(`--scale takes name=N, where name is one of ${scalable.join(', ')}; not "${text}".`);
  return [name, wholeNumber(count.join('='), MAX_REPLICAS, `The N of --scale ${name}=N`)];
}

function wholeNumber(text: string, highest: number, what: string): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (value >= 1 && value <= highest) return value;
  throw new Error(`${what} must be a whole number from 1 to ${highest}, not "${text}".`);
}

/** The value is not quoted, since it may hold a password. */
function checkScheme(name: string, env: Environment, scheme: RegExp, usual: string): void {
  const url = env[name];
  if (url && !scheme.test(url)) throw new Error(`${name} must begin with ${usual}`);
}
