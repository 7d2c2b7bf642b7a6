import type { ServiceName } from '@tunlo/contracts/services';
import { type Connection, Mongoose } from 'mongoose';
import type { ServiceSettings } from '../settings.ts';
import { isOutage } from './errors.ts';

export type { Connection };

/**
 * A plain read can see a commit that a crash or a failover then takes back. Whatever is read in order to act
 * outside the database, where nothing can be taken back, is read with this concern.
 */
export const DURABLE = 'majority';

export function databaseName(namespace: string, service: ServiceName): string {
  return `${namespace}_${service}`;
}

/**
 * Any operation of a model inside `transact` joins that transaction by itself, so none can forget to. A process has
 * one instance, since each one's AsyncLocalStorage would slow every promise until the process ends.
 */
const mongoose = new Mongoose({ transactionAsyncLocalStorage: true });
mongoose.set({ strictQuery: 'throw', updatePipeline: true });
// A model's name is its collection's name, as written.
mongoose.pluralize(null);

/** End it with `destroy`: Mongoose holds on to a connection that is only closed. */
export function openDatabase(service: ServiceName, settings: ServiceSettings): Promise<Connection> {
  return mongoose
    .createConnection(settings.MONGODB_URL, {
      dbName: databaseName(settings.TUNLO_NAMESPACE, service),
      appName: service,
      autoCreate: false,
      autoIndex: false,
      bufferCommands: false,
      ignoreUndefined: true,
      serverSelectionTimeoutMS: 4000,
      maxPoolSize: 50,
      maxIdleTimeMS: 60_000,
    })
    .asPromise();
}

/** Adds what is missing and drops nothing: a newer release running beside this one may need the rest. */
export async function buildIndexes(db: Connection): Promise<void> {
  await Promise.all(
    Object.values(db.models).map(async (model): Promise<void> => {
      await (model.schema.indexes().length > 0 ? model.createIndexes() : model.createCollection());
    }),
  );
}

export async function answers(db: Connection): Promise<boolean> {
  try {
    await db.getClient().db(db.name).command({ ping: 1 });
    return true;
  } catch (error) {
    if (isOutage(error)) return false;
    throw error;
  }
}
