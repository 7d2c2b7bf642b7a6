import { join } from 'node:path';
import { messageOf } from './message-of.ts';
import { mongodbCommand } from './mongodb-server.ts';
import { natsServer } from './nats-server.ts';
import { checkSocket, freePort, LOOPBACK } from './ports.ts';
import type { Server, Supervisor } from './processes/supervisor.ts';
import type { Search } from './programs/find-program.ts';
import { checkPrimary, directUrl } from './replica-set.ts';

const USUAL_NATS_PORT = 4222;

export interface ServerUrls {
  readonly mongodbUrl: string;
  readonly natsUrl: string;
  /** Absent when someone else runs NATS. */
  readonly natsMonitorUrl?: string;
}

interface Planned {
  readonly url: string;
  readonly monitorUrl?: string;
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
  return { mongodbUrl: mongodb.url, natsUrl: nats.url, natsMonitorUrl: nats.monitorUrl };
}

async function planMongodb(folder: string, search: Search): Promise<Planned> {
  const port = await freePort();
  const url = directUrl(LOOPBACK, port);
  const command = await mongodbCommand({ name: 'mongodb', folder, port, cacheGb: 0.5 }, search);
  const checkReady = async (): Promise<void> => {
    // The driver waits half a second between tries at a closed port.
    await checkSocket(LOOPBACK, port, 'connect');
    await checkPrimary(url, `${LOOPBACK}:${port}`);
  };
  return { url, server: { ...command, checkReady } };
}

async function planNats(folder: string, search: Search): Promise<Planned> {
  const [port, monitorPort] = [await freePort(), await freePort()];
  const server = await natsServer(folder, port, search);
  return {
    url: `nats://${LOOPBACK}:${port}`,
    monitorUrl: `http://${LOOPBACK}:${monitorPort}`,
    server: { ...server, args: [...server.args, '--http_port', String(monitorPort)] },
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
