import { WalkInCodeSent } from '@tunlo/contracts/notification/events';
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
const AT_ONCE = 20;
/** Longer than any provider is waited for. */
const CLAIM_MS = MINUTE_MS;

/** Answers whether the send is finished with, one way or the other. */
async function attempt(context: Context, send: QueuedSend, handOver: () => Promise<void>): Promise<boolean> {
  const { store, clock, log } = context;
  const about = { sendId: send.id, channel: send.channel, kind: send.content.kind, attempts: send.attempts };
  try {
    if (send.expiresAt <= clock.now()) throw new Undeliverable('It expired before it could be sent');
    await handOver();
    await announce(context, send);
  } catch (error) {
    if (!(error instanceof Undeliverable)) {
      log.warn({ ...about, cause: String(error) }, 'A send failed, and will be tried again');
      await store.sends.postpone(send, addMs(clock.now(), retryDelayMs(send.attempts)));
      return false;
    }
    log.error({ ...about, cause: error.message }, 'A send was given up');
  }
  return true;
}

/** An agent is waiting to hear that a walk-in's code has left. */
async function announce(context: Context, { content, expiresAt }: QueuedSend): Promise<void> {
  const binId = content.kind === 'walkInOffer' && content.binId;
  if (binId)
    await context.transact(async (transaction) => transaction.emit(WalkInCodeSent, { binId, expiresAt }));
}

async function sendAll(context: Context, providers: Providers, batch: readonly QueuedSend[]): Promise<void> {
  const { contacts, sends } = context.store;
  const readers = await contacts.byId(batch.flatMap(({ userId }) => userId ?? []));
  const finished = await Promise.all(
    batch.map((send) => attempt(context, send, () => deliver(context, providers, send, readers))),
  );
  await sends.remove(batch.filter((_send, index) => finished[index]));
}

/** Each channel has a job of its own, so a provider that hangs holds up nothing but its own queue. */
export function sendJob(context: Context, providers: Providers, channel: Channel): Job {
  return {
    name: jobFor(channel),
    everyMs: POLL_MS,
    hasWork: (): Promise<boolean> => context.store.sends.anyDue(channel, context.clock.now()),
    async run(): Promise<'more' | undefined> {
      const now = context.clock.now();
      const batch = await context.store.sends.claim(channel, AT_ONCE, now, addMs(now, CLAIM_MS));
      await sendAll(context, providers, batch);
      return batch.length === AT_ONCE ? 'more' : undefined;
    },
  };
}
