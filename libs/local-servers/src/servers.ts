import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { messageOf } from './message-of.ts';
import { freePort, LOOPBACK } from './ports.ts';
import type { Server, Supervisor } from './processes/supervisor.ts';
import { findProgram, type Search } from './programs/find-program.ts';
import { mongodbProgram } from './programs/mongodb-program.ts';
import { natsProgram } from './programs/nats-program.ts';
import { checkPrimary, directUrl, REPLICA_SET } from './replica-set.ts';

const USUAL_NATS_PORT = 4222;
/** A killed process's transaction keeps its locks until this is over. The services give up on theirs by then. */
const LONGEST_TRANSACTION_SECONDS = 15;

export interface ServerUrls {
  readonly mongodbUrl: string;
  readonly natsUrl: string;
}

interface Planned {
  readonly url: string;
  /** Absent when someone else runs the server. */
  readonly server?: Server;
}

/** Starts MongoDB and NATS with their data under `folder`, but for one that MONGODB_URL or NATS_URL names. */
export async function startServers(
  supervisor: Supervisor,
  folder: string,
  search: Search,
): Promise<ServerUrls> {
  const { MONGODB_URL, NATS_URL } = search.env;
  const [mongodb, nats]: [Planned, Planned] = await Promise.all([
    MONGODB_URL ? { url: MONGODB_URL } : planMongodb(join(folder, 'mongodb'), search),
    NATS_URL ? outsideNats(NATS_URL) : planNats(join(folder, 'nats'), search),
  ]);
  await supervisor.start([mongodb, nats].flatMap(({ server }) => server ?? []));
  return { mongodbUrl: mongodb.url, natsUrl: nats.url };
}

async function planMongodb(folder: string, search: Search): Promise<Planned> {
  const executable = await findProgram(mongodbProgram, search);
  await mkdir(folder, { recursive: true });
  const port = await freePort();
  const url = directUrl(LOOPBACK, port);
  const args = [
    ...['--dbpath', folder, '--bind_ip', LOOPBACK, '--port', String(port), '--nounixsocket'],
    ...['--replSet', REPLICA_SET, '--oplogSize', '256', '--wiredTigerCacheSizeGB', '0.5'],
    ...['--quiet', '--setParameter', 'diagnosticDataCollectionEnabled=false'],
    ...['--setParameter', `transactionLifetimeLimitSeconds=${LONGEST_TRANSACTION_SECONDS}`],
  ];
  const checkReady = async (): Promise<void> => {
    // The driver waits half a second between tries at a closed port.
    await checkSocket(LOOPBACK, port, 'connect');
    await checkPrimary(url, `${LOOPBACK}:${port}`);
  };
  return { url, server: { name: 'mongodb', executable, args, env: search.env, checkReady } };
}

async function planNats(folder: string, search: Search): Promise<Planned> {
  const executable = await findProgram(natsProgram, search);
  const port = await freePort();
  const args = ['--jetstream', '--store_dir', folder, '--addr', LOOPBACK, '--port', String(port)];
  // It greets clients only once JetStream has recovered its streams.
  const checkReady = (): Promise<void> => checkSocket(LOOPBACK, port, 'data');
  return {
    url: `nats://${LOOPBACK}:${port}`,
    server: { name: 'nats', executable, args, env: search.env, checkReady },
  };
}

/** The services wait for NATS without end, so a wrong address would otherwise look like a slow start. */
async function outsideNats(url: string): Promise<Planned> {
  const reach = async (server: string): Promise<void> => {
    const { hostname, port } = new URL(server);
    await checkSocket(hostname.replace(/^\[|\]$/g, ''), Number(port) || USUAL_NATS_PORT, 'connect');
  };
  await Promise.any(url.split(',').map(reach)).catch((cause: AggregateError) => {
    throw new Error(`NATS can't be reached: ${messageOf(cause.errors[0])}. Check NATS_URL.`, { cause });
  });
  return { url };
}

async function checkSocket(host: string, port: number, sign: 'connect' | 'data'): Promise<void> {
  const socket = connect(port, host);
  try {
    await once(socket, sign, { signal: AbortSignal.timeout(5000) });
  } finally {
    socket.destroy();
  }
}
