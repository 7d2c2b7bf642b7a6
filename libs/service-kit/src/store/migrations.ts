import { setTimeout } from 'node:timers/promises';
import { type Connection, Schema } from 'mongoose';
import { SetupError } from '../settings.ts';
import type { Leases } from './leases.ts';

/** Brings stored data from one schema version to the next. It may be cut short and run again. */
export type Migration = (db: Connection) => Promise<void>;

const FIRST_VERSION = 1;

/** Runs the migrations that this database has not had, on one copy of the service while the others wait. */
export async function migrate(
  db: Connection,
  leases: Leases,
  migrations: readonly Migration[],
): Promise<void> {
  const meta = db.model('meta', new Schema({ _id: String, version: Number }, { versionKey: false }));
  const latest = FIRST_VERSION + migrations.length;

  async function storedVersion(): Promise<number> {
    const options = { upsert: true, returnDocument: 'after' } as const;
    const row = await meta
      .findOneAndUpdate({ _id: 'schema' }, { $setOnInsert: { version: latest } }, options)
      .lean();
    const version = row?.version ?? latest;
    if (version <= latest) return version;
    throw new SetupError(
      `The database ${db.name} has schema version ${version}, and this release knows only ${latest}. Run the newer release.`,
    );
  }

  async function runNext(): Promise<void> {
    const version = await storedVersion();
    const migration = migrations[version - FIRST_VERSION];
    if (!migration) return;
    await migration(db);
    await meta.updateOne({ _id: 'schema', version }, { version: version + 1 });
  }

  while ((await storedVersion()) < latest) {
    if (!(await leases.holding('migrate', runNext))) await setTimeout(200);
  }
}
