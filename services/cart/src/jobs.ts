import type { Job } from '@tunlo/service-kit/jobs';
import { DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import type { Cart } from './cart.ts';
import { changeBin, type Decide } from './commands/change-bin.ts';
import { noteStorageRate } from './commands/note-rate.ts';
import { type Bin, isWaiting } from './domain/bin.ts';
import type { BinContext } from './domain/context.ts';
import { type Decision, decision } from './domain/decision.ts';
import { sendBack } from './domain/submitting.ts';
import { passTime } from './domain/waiting.ts';

export const SUSPENSIONS_JOB = 'return-bins-of-suspended';

const BATCH = 100;

/** One bin that fails is logged and tried at the next run. It holds up none of the others. */
async function changeEach(
  cart: Cart,
  binIds: string[],
  decide: Decide,
  stop: AbortSignal,
): Promise<'more' | null> {
  let changed = 0;
  for (const binId of binIds) {
    if (stop.aborted) break;
    try {
      await changeBin(cart, 'system', { binId }, decide);
      changed++;
    } catch (err) {
      cart.log.error({ err, binId }, 'A waiting bin could not be moved on');
    }
  }
  return changed > 0 && binIds.length === BATCH ? 'more' : null;
}

export function passTimeJob(cart: Cart): Job {
  return {
    name: 'pass-time',
    everyMs: MINUTE_MS,
    run: async (stop: AbortSignal): Promise<unknown> =>
      changeEach(cart, await cart.lists.idsDueBy(cart.clock.now(), BATCH), passTime, stop),
  };
}

/** A suspension wakes it. Its regular runs catch a bin that was submitted in the same instant. */
export function suspensionsJob(cart: Cart): Job {
  return {
    name: SUSPENSIONS_JOB,
    everyMs: MINUTE_MS,
    async run(stop: AbortSignal): Promise<unknown> {
      const agentIds = await cart.agents.suspendedIds();
      const decide = (bin: Bin, context: BinContext): Decision =>
        isWaiting(bin) && agentIds.includes(bin.submission.agentId)
          ? sendBack(bin, 'agentSuspended', context)
          : decision(bin);
      return changeEach(cart, await cart.lists.idsWaitingWith(agentIds, BATCH), decide, stop);
    },
  };
}

/** The run that matters is the one at the start. */
export function storageRateJob(cart: Cart): Job {
  return { name: 'note-storage-rate', everyMs: DAY_MS, run: (): Promise<void> => noteStorageRate(cart) };
}
