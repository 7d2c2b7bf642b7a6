import { openCollection } from '@tunlo/service-kit/store/collection';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** The walk-ins that wrong codes ended in the last day, so that a later try is told why its bin has gone. */
export type LockOuts = {
  add(binId: string, agentId: string): Promise<void>;
  has(binId: string, agentId: string): Promise<boolean>;
};

export function openLockOuts(db: Connection): LockOuts {
  const rows = openCollection(db, {
    name: 'lock_outs',
    schema: z.object({ id: z.string(), agentId: z.string(), storedAt: z.date() }),
    indexes: [[{ storedAt: 1 }, { expireAfterSeconds: DAY_MS / SECOND_MS }]],
  });
  return {
    add: (id, agentId) => rows.insert([{ id, agentId, storedAt: new Date() }]),
    has: async (binId, agentId) => (await rows.get(binId))?.agentId === agentId,
  };
}
