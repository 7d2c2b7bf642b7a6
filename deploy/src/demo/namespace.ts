import { randomBytes } from 'node:crypto';
import { messageOf } from '@tunlo/local-servers/message-of';
import { withMongodb } from '@tunlo/local-servers/replica-set';
import type { Collection, MongoClient } from 'mongodb';

/**
 * Each seeding fills a new namespace, which becomes the demo's only when it is complete. So an interrupted one
 * is never used, and demos that share servers never meet. The record is kept in MongoDB because it must vanish
 * with the data: a demo pointed at another server is seeded again.
 */
interface SeededDemo {
  readonly _id: string;
  readonly namespace: string;
}

export function newNamespace(): string {
  return `demo${randomBytes(4).toString('hex')}`;
}

/** This is the first use of MongoDB, so it is also where an unfit server is found out. */
export async function seededNamespace(mongodbUrl: string, demoId: string): Promise<string | undefined> {
  try {
    return await withMongodb(mongodbUrl, async (client) => {
      const { setName, msg } = await client.db('admin').command({ hello: 1 });
      if (!setName && msg !== 'isdbgrid')
        throw new Error('transactions need a replica set, and it is not one');
      return (await seededDemos(client).findOne({ _id: demoId }))?.namespace;
    });
  } catch (cause) {
    throw new Error(`MongoDB can't be used: ${messageOf(cause)}. Check MONGODB_URL.`, { cause });
  }
}

export async function recordSeeded(mongodbUrl: string, demoId: string, namespace: string): Promise<void> {
  await withMongodb(mongodbUrl, (client) => seededDemos(client).insertOne({ _id: demoId, namespace }));
}

function seededDemos(client: MongoClient): Collection<SeededDemo> {
  return client.db('tunlo_demos').collection('seeded');
}
