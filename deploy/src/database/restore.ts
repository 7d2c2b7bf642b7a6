import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { databaseName } from '@tunlo/service-kit/store/database';
import { BSON, type Db, type Document, type MongoClient } from 'mongodb';
import type { Entry } from './archive.ts';
import { collectionsOf } from './snapshot.ts';

const BATCH_BYTES = 4 * 1024 * 1024;
const META = 'meta';
/** No release knows this schema version, so no service will start on a restore that is unfinished. */
const UNFINISHED = { _id: 'schema', version: 999_999 };

type Meta = typeof UNFINISHED;
type Batch = Omit<Entry, 'document'> & { documents: Document[] };

/** Fills databases that are empty, or that an earlier try left unfinished. Answers with the number of documents. */
export async function restore(
  client: MongoClient,
  namespace: string,
  entries: AsyncIterable<Entry>,
): Promise<number> {
  const dbOf = (service: ServiceName): Db => client.db(databaseName(namespace, service));
  const databases = serviceNames.map(dbOf);
  const isRetry = (await Promise.all(databases.map(isUnfinished))).some(Boolean);
  if (!isRetry) for (const db of databases) await refuseUnlessEmpty(db);

  const versions: Batch[] = [];
  let count = 0;
  for await (const batch of inBatches(entries)) {
    // Only now, so that the wrong file changes nothing.
    if (count === 0) await Promise.all(databases.map(begin));
    if (batch.collection === META) versions.push(batch);
    else await dbOf(batch.service).collection(batch.collection).insertMany(batch.documents);
    count += batch.documents.length;
  }
  // All six become usable together, or a retry could empty a database that a service had begun to use.
  await client.withSession((session) =>
    session.withTransaction(async () => {
      for (const db of databases) await db.collection(META).deleteMany({}, { session });
      for (const { service, documents } of versions)
        await dbOf(service).collection(META).insertMany(documents, { session });
    }),
  );
  return count;
}

async function isUnfinished(db: Db): Promise<boolean> {
  return (await db.collection<Meta>(META).findOne(UNFINISHED)) !== null;
}

/** A service that is running has written its version, so this also finds one that was not stopped. */
async function refuseUnlessEmpty(db: Db): Promise<void> {
  if ((await collectionsOf(db)).length === 0) return;
  throw new Error(
    `The database ${db.databaseName} is in use, so nothing was restored. Stop the services, and restore into an empty MongoDB.`,
  );
}

async function begin(db: Db): Promise<void> {
  await db.collection<Meta>(META).replaceOne({ _id: UNFINISHED._id }, UNFINISHED, { upsert: true });
  for (const name of await collectionsOf(db)) if (name !== META) await db.dropCollection(name);
}

async function* inBatches(entries: AsyncIterable<Entry>): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let bytes = 0;
  for await (const { service, collection, document } of entries) {
    if (batch?.service !== service || batch.collection !== collection || bytes > BATCH_BYTES) {
      if (batch) yield batch;
      [batch, bytes] = [{ service, collection, documents: [] }, 0];
    }
    batch.documents.push(document);
    bytes += BSON.calculateObjectSize(document);
  }
  if (batch) yield batch;
}
