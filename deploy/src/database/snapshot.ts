import { serviceNames } from '@tunlo/contracts/services';
import { databaseName } from '@tunlo/service-kit/store/database';
import type { Db, MongoClient } from 'mongodb';
import type { Entry } from './archive.ts';

/** Its holders will be gone by the time of a restore. */
const LEASES = 'leases';

export async function collectionsOf(db: Db): Promise<string[]> {
  const found = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  return found.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
}

/**
 * Every service's data as of one moment, while they go on working. With one moment for all six, an event is never
 * handled in the backup without also being sent in it. Indexes are left out: each service builds its own at start.
 */
export async function* snapshot(client: MongoClient, namespace: string): AsyncGenerator<Entry> {
  const session = client.startSession({ snapshot: true });
  try {
    for (const service of serviceNames) {
      const db = client.db(databaseName(namespace, service));
      const collections = (await collectionsOf(db)).filter((name) => name !== LEASES);
      if (collections.length === 0)
        throw new Error(`The database ${db.databaseName} is empty. Check MONGODB_URL and TUNLO_NAMESPACE.`);
      for (const collection of collections) {
        const documents = db.collection(collection).find({}, { session, promoteValues: false });
        for await (const document of documents) yield { service, collection, document };
      }
    }
  } finally {
    await session.endSession();
  }
}
