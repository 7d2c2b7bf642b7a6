import { setTimeout } from 'node:timers/promises';
import { type Connection, Schema } from 'mongoose';
import { SetupError } from '../settings.ts';
import type { Leases } from './leases.ts';

/** Brings stored data from one schema version to the next. */
export type Migration = {
  /** It leaves all that the release before it reads and writes as it was, so that release can still start. */
  onlyAdds: boolean;
  /** It may be cut short and run again. */
  run(db: Connection): Promise<void>;
};

/** `oldestReader` is the least version that a release must know in order to start. Unset, it is `version`. */
type Meta = { _id: string; version: number; oldestReader?: number };

const FIRST_VERSION = 1;

const schema = new Schema<Meta>(
  { _id: String, version: Number, oldestReader: Number },
  { versionKey: false },
);

function metaAfter(migrations: readonly Migration[]): Omit<Meta, '_id'> {
  const breaking = migrations.findLastIndex(({ onlyAdds }) => !onlyAdds) + 1;
  return { version: FIRST_VERSION + migrations.length, oldestReader: FIRST_VERSION + breaking };
}

/** Runs the migrations that this database has not had, on one replica while the others wait. */
export async function migrate(
  db: Connection,
  leases: Leases,
  migrations: readonly Migration[],
): Promise<void> {
  const meta = db.model('meta', schema);
  const latest = metaAfter(migrations);

  async function storedVersion(): Promise<number> {
    const { version, oldestReader = version } = await meta
      .findByIdAndUpdate('schema', { $setOnInsert: latest }, { upsert: true, returnDocument: 'after' })
      .orFail()
      .lean();
    if (oldestReader <= latest.version) return version;
    throw new SetupError(
      `The database ${db.name} has schema version ${version}, and this release knows only ${latest.version}. Run the newer release.`,
    );
  }

  async function runNext(): Promise<void> {
    const version = await storedVersion();
    const done = version - FIRST_VERSION;
    const next = migrations[done];
    if (!next) return;
    const after = metaAfter(migrations.slice(0, done + 1));
    // Said first, so that an older release cannot start on data that is half changed.
    await meta.updateOne({ _id: 'schema', version }, { oldestReader: after.oldestReader });
    await next.run(db);
    await meta.updateOne({ _id: 'schema', version }, after);
  }

  while ((await storedVersion()) < latest.version) {
    if (!(await leases.holding('migrate', runNext))) await setTimeout(200);
  }
}
