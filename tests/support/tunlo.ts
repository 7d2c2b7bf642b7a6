import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@tunlo/contracts/services';
import { withMongodb } from '@tunlo/local-servers/replica-set';
import type { Db } from 'mongodb';
import { CHECKOUT } from '../browser/support/stack.ts';

export const TUNLO = join(CHECKOUT, 'dist/tunlo.js');

export type Ran = { code: number | string; stdout: string; stderr: string };

/** Runs the built `tunlo` command with these settings and no others. */
export function tunlo(
  args: string[],
  env: Record<string, string> = {},
  input?: string | Buffer,
): Promise<Ran> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [TUNLO, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? 'killed') : 0, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

export function settingsIn(dataFolder: string): Record<string, string> {
  return JSON.parse(readFileSync(join(dataFolder, 'settings.json'), 'utf8'));
}

/** Goes behind a service's back, to plant what it would never write. */
export function inDatabase<T>(
  dataFolder: string,
  name: ServiceName,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const { MONGODB_URL = '', TUNLO_NAMESPACE } = settingsIn(dataFolder);
  return withMongodb(MONGODB_URL, (client) => work(client.db(`${TUNLO_NAMESPACE}_${name}`)));
}
