import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import { withMongodb } from '@tunlo/local-servers/replica-set';
import { writeArchive } from '../database/archive.ts';
import { DATABASE_HELP, databaseSettings } from '../database/settings.ts';
import { snapshot } from '../database/snapshot.ts';
import { onlyFile, STANDARD_STREAM } from '../files.ts';
import { settingsOfMarketplace } from '../marketplace/settings.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo backup <file>

Saves all six databases as of one moment, while Tunlo goes on running. Give - as the file to write to standard output.
The file holds personal data and no keys: guard it, and keep the secrets too. NATS needs no backup.

${DATABASE_HELP}`;

export async function run(args: string[]): Promise<void> {
  const file = onlyFile(parseArgs({ args, allowPositionals: true }).positionals, 'tunlo backup monday.gz');
  const { MONGODB_URL, TUNLO_NAMESPACE } = settingsOfMarketplace(
    databaseSettings,
    'MONGODB_URL',
    process.env,
  );
  const backUpTo = (output: Writable): Promise<number> =>
    withMongodb(MONGODB_URL, (client) => writeArchive(snapshot(client, TUNLO_NAMESPACE), output));
  const count = await (file === STANDARD_STREAM ? backUpTo(process.stdout) : intoNewFile(file, backUpTo));
  // Standard output may be the backup itself.
  console.error(`Saved ${counted(count, 'document')}.`);
}

/** The file appears whole or not at all. */
async function intoNewFile<T>(file: string, write: (output: Writable) => Promise<T>): Promise<T> {
  if (existsSync(file)) throw new Error(`${file} exists already. Give the backup another name.`);
  const draft = `${file}.draft`;
  const handle = await open(draft, 'w', 0o600);
  try {
    const result = await write(handle.createWriteStream({ flush: true }));
    await rename(draft, file);
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}
