import { mkdir } from 'node:fs/promises';
import { LOOPBACK } from './ports.ts';
import type { Command } from './processes/child.ts';
import { findProgram, type Search } from './programs/find-program.ts';
import { mongodbProgram } from './programs/mongodb-program.ts';
import { REPLICA_SET } from './replica-set.ts';

/** A killed process's transaction keeps its locks until this is over. The services give up on theirs by then. */
export const LONGEST_TRANSACTION = 'transactionLifetimeLimitSeconds=15';

/** MongoDB's image turns this off, and its allocator then fails on Linux 6.19 and later. */
export const MONGODB_ENV = { GLIBC_TUNABLES: 'glibc.pthread.rseq=1' };

type Node = { name: string; folder: string; port: number; cacheGb: number };

/** One member of the replica set, on loopback. */
export async function mongodbCommand(
  { name, folder, port, cacheGb }: Node,
  search: Search,
): Promise<Command> {
  const executable = await findProgram(mongodbProgram, search);
  await mkdir(folder, { recursive: true });
  const args = [
    ...['--dbpath', folder, '--bind_ip', LOOPBACK, '--port', String(port), '--nounixsocket'],
    ...['--replSet', REPLICA_SET, '--oplogSize', '256', '--wiredTigerCacheSizeGB', String(cacheGb)],
    ...['--quiet', '--setParameter', 'diagnosticDataCollectionEnabled=false'],
    ...['--setParameter', LONGEST_TRANSACTION],
  ];
  return { name, executable, args, env: { ...search.env, ...MONGODB_ENV } };
}
