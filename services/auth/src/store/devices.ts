import type { Kit } from '@tunlo/service-kit/kit';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';
import type { Standing } from '../domain/limits.ts';

const KEPT_MS = 365 * DAY_MS;

/** Something that a device shows each time, and how well it is known by that. */
export type Mark = { standing: Extract<Standing, 'device' | 'network'>; value: string };

/** Where each account has signed in from. Only fingerprints are kept. */
export type Devices = {
  remember(userId: string, marks: readonly Mark[], now: Instant): Promise<void>;
  /** By the first of the marks that the account has signed in with. */
  standingOf(userId: string, marks: readonly Mark[]): Promise<Standing>;
  /** Makes each device a former one, until it signs in again. */
  outdate(userId: string): Promise<void>;
  forget(userId: string): Promise<void>;
};

export function openDevices({ db, sealer }: Pick<Kit, 'db' | 'sealer'>): Devices {
  const devices = openCollection(db, {
    name: 'devices',
    schema: z.object({
      id: z.string(),
      userId: z.string(),
      former: z.boolean().default(false),
      removeAt: z.date(),
    }),
    indexes: [[{ userId: 1 }], [{ removeAt: 1 }, { expireAfterSeconds: 0 }]],
  });
  const idOf = (userId: string, { standing, value }: Mark): string =>
    sealer.fingerprint(`${standing}:${userId}:${value}`);

  return {
    async remember(userId, marks, now) {
      const update = { $set: { userId, former: false, removeAt: new Date(addMs(now, KEPT_MS)) } };
      const writes = marks.map((mark) => ({
        updateOne: { filter: { _id: idOf(userId, mark) }, update, upsert: true },
      }));
      if (writes.length > 0) await devices.model.bulkWrite(writes);
    },
    async standingOf(userId, marks) {
      const known = await devices.byIds(marks.map((mark) => idOf(userId, mark)));
      for (const mark of marks) {
        const row = known.find(({ id }) => id === idOf(userId, mark));
        if (row) return row.former && mark.standing === 'device' ? 'formerDevice' : mark.standing;
      }
      return 'stranger';
    },
    async outdate(userId) {
      await devices.model.updateMany({ userId }, { former: true });
    },
    forget: (userId) => devices.remove({ userId }),
  };
}
