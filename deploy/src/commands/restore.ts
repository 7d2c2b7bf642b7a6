import { parseArgs } from 'node:util';
import { withMongodb } from '@tunlo/local-servers/replica-set';
import { readSettings } from '@tunlo/service-kit/settings';
import { readArchive } from '../database/archive.ts';
import { restore } from '../database/restore.ts';
import { databaseSettings } from '../database/settings.ts';
import { onlyFile, openInput } from '../files.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo restore <file>

Loads a backup into an empty MongoDB, with every service stopped. Give - as the file to read standard input. If it is
cut short, the services refuse to start until it has been run again.

It reads MONGODB_URL and TUNLO_NAMESPACE.`;

export async function run(args: string[]): Promise<void> {
  const file = onlyFile(parseArgs({ args, allowPositionals: true }).positionals, 'tunlo restore monday.gz');
  const { MONGODB_URL, TUNLO_NAMESPACE } = readSettings(databaseSettings, process.env);
  const entries = readArchive(openInput(file));
  const count = await withMongodb(MONGODB_URL, (client) => restore(client, TUNLO_NAMESPACE, entries));
  console.info(`Restored ${counted(count, 'document')}.`);
  console.info(
    'Start the services with an empty NATS and the same secrets, then run `tunlo reconcile --full`.',
  );
}
