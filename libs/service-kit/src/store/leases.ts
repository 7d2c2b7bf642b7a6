import { type Connection, Schema } from 'mongoose';
import { newId } from '../ids.ts';
import type { Logger } from '../log.ts';
import { isDuplicateKey } from './errors.ts';

const LEASE_MS = 10_000;
/** A lease need not outlive a crash of the database, so its writes do not wait for the disk. */
const UNJOURNALED = { writeConcern: { w: 1, j: false } };

export type Leases = {
  /**
   * Does the work unless another replica of the service is doing it, and says whether it did. `lost` fires when
   * the lease may have passed to another. A paused process cannot notice in time, so a lease only spares
   * effort: the work itself must be safe to do twice.
   */
  holding(name: string, work: (lost: AbortSignal) => Promise<void>): Promise<boolean>;
};

const schema = new Schema({ _id: String, holder: String, until: Date }, { versionKey: false });

export function openLeases(db: Connection, log: Logger): Leases {
  const leases = db.model('leases', schema);

  /** Takes or renews the lease. The database's clock decides, so that the replicas' clocks need not agree. */
  async function claim(name: string, holder: string): Promise<boolean> {
    const open = { $or: [{ $eq: ['$holder', holder] }, { $lte: ['$until', '$$NOW'] }] };
    const claimed = { _id: name, holder, until: { $add: ['$$NOW', LEASE_MS] } };
    try {
      const update = [{ $replaceWith: { $cond: [open, claimed, '$$ROOT'] } }];
      const result = await leases.updateOne({ _id: name }, update, { upsert: true, ...UNJOURNALED });
      return result.modifiedCount + result.upsertedCount > 0;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  }

  return {
    async holding(name: string, work: (lost: AbortSignal) => Promise<void>): Promise<boolean> {
      const holder = newId();
      if (!(await claim(name, holder))) return false;
      const lost = new AbortController();
      const renewal = setInterval(() => {
        claim(name, holder).then(
          (kept: boolean) => kept || lost.abort(),
          (err: unknown) => {
            log.warn({ err, lease: name }, 'A lease could not be renewed');
            lost.abort();
          },
        );
      }, LEASE_MS / 3);
      try {
        await work(lost.signal);
        return true;
      } finally {
        clearInterval(renewal);
        await leases.updateOne({ _id: name, holder }, { $set: { until: new Date(0) } }, UNJOURNALED);
      }
    },
  };
}
