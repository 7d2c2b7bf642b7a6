import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Job } from '@tunlo/service-kit/jobs';
import { addMs, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { isProbeDue, probe } from './account-refusals.ts';
import { attemptAll } from './attempt.ts';
import { jobFor } from './enqueue.ts';
import { record } from './record.ts';

const POLL_MS = 5 * SECOND_MS;
const AT_ONCE = 20;
/** Longer than any provider is waited for. */
const CLAIM_MS = MINUTE_MS;

/** Each channel has a job of its own, so a provider that hangs holds up nothing but its own queue. */
export function sendJob(context: Context, channel: Channel): Job {
  const { store, clock } = context;
  return {
    name: jobFor(channel),
    everyMs: POLL_MS,
    hasWork: async (): Promise<boolean> =>
      (await store.sends.anyDue(channel, clock.now())) || isProbeDue(context, channel),
    async run(): Promise<'more' | undefined> {
      await probe(context, channel);
      const now = clock.now();
      const batch = await store.sends.claim(channel, AT_ONCE, now, addMs(now, CLAIM_MS));
      if (batch.length > 0) await record(context, channel, await attemptAll(context, channel, batch));
      return batch.length === AT_ONCE ? 'more' : undefined;
    },
  };
}
