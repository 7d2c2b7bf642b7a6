import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Job } from '@tunlo/service-kit/jobs';
import { addMs, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import { Undeliverable } from '../channels/undeliverable.ts';
import type { Context } from '../context.ts';
import { retryDelayMs } from '../domain/send.ts';
import type { QueuedSend } from '../store/sends.ts';
import { deliver, type Providers } from './deliver.ts';
import { jobFor } from './enqueue.ts';

const POLL_MS = 5 * SECOND_MS;
const AT_ONCE = 10;
/** Longer than any provider is waited for. */
const CLAIM_MS = MINUTE_MS;

async function attempt(context: Context, providers: Providers, send: QueuedSend): Promise<void> {
  const { store, clock, log } = context;
  const about = { sendId: send._id, channel: send.channel, kind: send.content.kind, attempts: send.attempts };
  try {
    if (send.expiresAt <= clock.now()) throw new Undeliverable('It expired before it could be sent');
    await deliver(context, providers, send);
  } catch (error) {
    if (!(error instanceof Undeliverable)) {
      log.warn({ ...about, cause: String(error) }, 'A send failed, and will be tried again');
      return store.sends.postpone(send, addMs(clock.now(), retryDelayMs(send.attempts)));
    }
    log.error({ ...about, cause: error.message }, 'A send was given up');
  }
  return store.sends.remove(send);
}

async function claimBatch({ store, clock }: Context, channel: Channel): Promise<QueuedSend[]> {
  const batch: QueuedSend[] = [];
  const now = clock.now();
  while (batch.length < AT_ONCE) {
    const send = await store.sends.claim(channel, now, addMs(now, CLAIM_MS));
    if (!send) break;
    batch.push(send);
  }
  return batch;
}

/** Each channel has a job of its own, so a provider that hangs holds up nothing but its own queue. */
export function sendJob(context: Context, providers: Providers, channel: Channel): Job {
  return {
    name: jobFor(channel),
    everyMs: POLL_MS,
    async run(): Promise<'more' | undefined> {
      const batch = await claimBatch(context, channel);
      await Promise.all(batch.map((send) => attempt(context, providers, send)));
      return batch.length === AT_ONCE ? 'more' : undefined;
    },
  };
}
