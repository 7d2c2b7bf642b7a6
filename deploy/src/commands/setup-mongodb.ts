import { parseArgs } from 'node:util';
import { messageOf } from '@tunlo/local-servers/message-of';
import { untilReady } from '@tunlo/local-servers/processes/until-ready';
import { REPLICA_SET, withMongodb } from '@tunlo/local-servers/replica-set';
import { readSettings } from '@tunlo/service-kit/settings';
import { type MongoClient, MongoServerError } from 'mongodb';
import { setupSettings } from '../database/settings.ts';
import { putUser } from '../database/users.ts';
import { counted } from '../wording.ts';

const PATIENCE_MS = 180_000;

export const help = `Usage: tunlo setup-mongodb [--member host:port]...

Makes a new MongoDB ready for Tunlo, waiting for it to start if need be. Compose and Kubernetes run this themselves,
and it is safe to run again.

  --member  Form a replica set of these servers, unless the first is in one already

Settings, from the environment:
  MONGODB_URL      The server, as its administrator
  MONGODB_USERS    The users to make, as in cart:password,agent:password. Each can use its own database alone
  TUNLO_NAMESPACE  The prefix of the databases (default tunlo)`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { member: { type: 'string', multiple: true } } });
  const { MONGODB_URL, MONGODB_USERS, TUNLO_NAMESPACE } = readSettings(setupSettings, process.env);
  const members = values.member ?? [];

  if (members[0]) {
    const user = /^mongodb:\/\/([^/@]*@)/.exec(MONGODB_URL)?.[1] ?? '';
    const first = `mongodb://${user}${members[0]}/?directConnection=true`;
    await withRetries(first, (client) => formReplicaSet(client, members));
  }
  await withRetries(MONGODB_URL, async (client) => {
    const admin = client.db('admin');
    if (!(await admin.command({ hello: 1 })).isWritablePrimary) throw new Error('there is no primary');
    for (const user of MONGODB_USERS) await putUser(admin, TUNLO_NAMESPACE, user);
  });
  console.info(`MongoDB is ready, with ${counted(MONGODB_USERS.length, 'user')} for Tunlo.`);
}

async function formReplicaSet(client: MongoClient, hosts: readonly string[]): Promise<void> {
  const members = hosts.map((host, _id) => ({ _id, host }));
  try {
    await client.db('admin').command({ replSetInitiate: { _id: REPLICA_SET, members } });
  } catch (error) {
    if (!hasCode(error, 'AlreadyInitialized')) throw error;
  }
}

/** Waiting mends a server that is starting, but never a wrong password. */
async function withRetries(url: string, work: (client: MongoClient) => Promise<void>): Promise<void> {
  const hopeless = new AbortController();
  const attempt = (): Promise<void> =>
    withMongodb(url, work).catch((error: unknown) => {
      if (hasCode(error, 'AuthenticationFailed') || hasCode(error, 'Unauthorized'))
        hopeless.abort(new Error(`refused the user in MONGODB_URL (${messageOf(error)})`));
      throw error;
    });
  await untilReady(attempt, PATIENCE_MS, hopeless.signal).catch((cause: unknown) => {
    throw new Error(`MongoDB ${messageOf(cause)}`, { cause });
  });
}

function hasCode(error: unknown, codeName: string): boolean {
  return error instanceof MongoServerError && error.codeName === codeName;
}
