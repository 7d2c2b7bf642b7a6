import { mkdir, writeFile } from 'node:fs/promises';
import { checkSocket, LOOPBACK } from './ports.ts';
import type { Server } from './processes/supervisor.ts';
import { findProgram, isAtLeast, type Search } from './programs/find-program.ts';
import { natsProgram } from './programs/nats-program.ts';

/** Otherwise NATS syncs every two minutes, and a power cut takes events that it has acknowledged. */
export const SYNC_ALWAYS = 'jetstream { sync_interval: always }\n';

/** Earlier releases refuse to start with `sync_interval`. */
export const FIRST_WITH_SYNC = [2, 10] as const;

/** NATS on loopback, with its streams in `folder`. */
export async function natsServer(folder: string, port: number, search: Search): Promise<Server> {
  const { env } = search;
  const executable = await findProgram(natsProgram, search);
  const args = ['--jetstream', '--store_dir', folder, '--addr', LOOPBACK, '--port', String(port)];
  if (await isAtLeast(executable, FIRST_WITH_SYNC, env)) {
    await mkdir(folder, { recursive: true });
    // Beside the folder, so that deleting a damaged store leaves it.
    await writeFile(`${folder}.conf`, SYNC_ALWAYS);
    args.push('--config', `${folder}.conf`);
  }
  // It greets clients only once JetStream has recovered its streams.
  return { name: 'nats', executable, args, env, checkReady: () => checkSocket(LOOPBACK, port, 'data') };
}
