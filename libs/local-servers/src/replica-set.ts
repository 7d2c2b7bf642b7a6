import { type Db, MongoClient, MongoServerError } from 'mongodb';

export const REPLICA_SET = 'tunlo';

export function directUrl(host: string, port: number): string {
  return `mongodb://${host}:${port}/?directConnection=true`;
}

/** Connects for one piece of work. */
export async function withMongodb<T>(url: string, work: (client: MongoClient) => Promise<T>): Promise<T> {
  const client = new MongoClient(url, { serverSelectionTimeoutMS: 5000 });
  try {
    return await work(await client.connect());
  } finally {
    await client.close();
  }
}

/**
 * Moves a lone server towards being the primary of its own replica set, and throws until it is. `member` is
 * its address as it sees itself, which changes when it is restarted on another port.
 */
export function checkPrimary(url: string, member: string): Promise<void> {
  return withMongodb(url, async (client) => {
    const admin = client.db('admin');
    await configure(admin, member);
    const { isWritablePrimary } = await admin.command({ hello: 1 });
    if (!isWritablePrimary) throw new Error('it is not primary yet');
  });
}

async function configure(admin: Db, member: string): Promise<void> {
  const members = [{ _id: 0, host: member }];
  try {
    const { config } = await admin.command({ replSetGetConfig: 1 });
    if (config.members[0].host === member) return;
    await admin.command({ replSetReconfig: { ...config, members }, force: true });
  } catch (error) {
    if (!(error instanceof MongoServerError && error.codeName === 'NotYetInitialized')) throw error;
    await admin.command({ replSetInitiate: { _id: REPLICA_SET, members } });
  }
}
