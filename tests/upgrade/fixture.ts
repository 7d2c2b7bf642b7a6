import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Secrets } from '../../deploy/src/demo/secrets.ts';
import { CHECKOUT } from '../browser/support/stack.ts';
import type { Read } from './reads.ts';

/** A folder for each format. Beside the two files below, it holds the backup and the sandbox's state. */
export const FORMATS = join(CHECKOUT, 'tests/upgrade/formats');
export const BACKUP = 'backup.gz';
export const SANDBOX = 'sandbox';
const MANIFEST = 'manifest.json';
const ANSWERS = 'answers.json.gz';

export type Manifest = {
  notice: string;
  commit: string;
  takenAt: string;
  testKeys: Secrets;
  /** By username, with the cookies of a sign-in that the backup holds. */
  people: Record<string, { id: string; password: string; cookies: Record<string, string> }>;
  /** By bin, the code that a walk-in has been sent and has yet to give. */
  walkInCodes: Record<string, string>;
};

/** What the release that made the backup answered. */
export type Answered = Read & { answer: unknown };

export type Fixture = { manifest: Manifest; answers: Answered[] };

export async function readFixture(folder: string): Promise<Fixture> {
  return {
    manifest: JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')),
    answers: JSON.parse(String(gunzipSync(await readFile(join(folder, ANSWERS))))),
  };
}

export async function writeFixture(folder: string, { manifest, answers }: Fixture): Promise<void> {
  await writeFile(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  await writeFile(join(folder, ANSWERS), gzipSync(JSON.stringify(answers, null, 1)));
}
