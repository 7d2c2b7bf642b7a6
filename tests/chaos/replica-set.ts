import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mongodbCommand } from '@tunlo/local-servers/mongodb-server';
import { checkSocket, freePort, LOOPBACK } from '@tunlo/local-servers/ports';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { untilReady } from '@tunlo/local-servers/processes/until-ready';
import { directUrl, REPLICA_SET, withMongodb } from '@tunlo/local-servers/replica-set';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';

const NODES = ['mongodb-1', 'mongodb-2', 'mongodb-3'];
/** The least that MongoDB takes. */
const CACHE_GB = 0.25;
const FIRST_ELECTION_MS = 60_000;

export type MongodbNode = {
  host: string;
  isPrimary(): Promise<boolean>;
  signal(which: NodeJS.Signals): void;
  /** Kills it, and leaves it dead until it is started. */
  kill(): Promise<void>;
  start(): Promise<void>;
};

export type ReplicaSet = {
  url: string;
  nodes: MongodbNode[];
  folder: string;
  stop(): Promise<void>;
  /** Deletes its data and logs. */
  remove(): Promise<void>;
};

/** Each life has a supervisor of its own, since one that went on would restart the node before it was missed. */
async function startNode(name: string, folder: string, defer: Defer): Promise<MongodbNode> {
  const port = await freePort();
  const search = { env: process.env, report: console.error };
  const command = await mongodbCommand({ name, port, folder: join(folder, name), cacheGb: CACHE_GB }, search);
  let supervisor: Supervisor | undefined;
  let pid: number | undefined;
  defer(() => supervisor?.stop());

  const node: MongodbNode = {
    host: `${LOOPBACK}:${port}`,
    isPrimary: () =>
      withMongodb(
        directUrl(LOOPBACK, port),
        async (client) => (await client.db('admin').command({ hello: 1 })).isWritablePrimary,
      ),
    signal: (which) => void (pid && process.kill(pid, which)),
    async kill() {
      node.signal('SIGKILL');
      await supervisor?.stop();
    },
    start() {
      const onChange = (pids: Record<string, number>): void => {
        pid = pids[name];
      };
      supervisor = new Supervisor({ logFolder: folder, report: console.error, onChange });
      return supervisor.start([{ ...command, checkReady: () => checkSocket(LOOPBACK, port, 'connect') }]);
    },
  };
  await node.start();
  return node;
}

/** Throws while none of them is primary. */
export async function primaryAmong(nodes: readonly MongodbNode[]): Promise<MongodbNode> {
  for (const node of nodes) if (await node.isPrimary()) return node;
  throw new Error('MongoDB has no primary');
}

/** Three small nodes on loopback, which take as long over an election as a deployment's do. */
export function startReplicaSet(): Promise<ReplicaSet> {
  return startInSteps(async (defer: Defer): Promise<Omit<ReplicaSet, 'stop'>> => {
    const folder = await mkdtemp(join(tmpdir(), 'tunlo-mongodb-'));
    const nodes: MongodbNode[] = [];
    for (const name of NODES) nodes.push(await startNode(name, folder, defer));
    const hosts = nodes.map(({ host }) => host);
    const replSetInitiate = { _id: REPLICA_SET, members: hosts.map((host, _id) => ({ _id, host })) };
    await withMongodb(`mongodb://${hosts[0]}/?directConnection=true`, (client) =>
      client.db('admin').command({ replSetInitiate }),
    );
    await untilReady(async () => void (await primaryAmong(nodes)), FIRST_ELECTION_MS);
    const url = `mongodb://${hosts.join(',')}/?replicaSet=${REPLICA_SET}`;
    return { url, nodes, folder, remove: () => rm(folder, { recursive: true, force: true }) };
  });
}
