import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { firstTry, type NewSend } from '../domain/send.ts';

export function jobFor(channel: Channel): string {
  return `send-${channel}`;
}

/** Queues sends with the change that calls for them. One that has expired already is dropped. */
export async function enqueue(
  { store, clock, wake }: Pick<Context, 'store' | 'clock' | 'wake'>,
  transaction: Transaction,
  ...sends: NewSend[]
): Promise<void> {
  const now = clock.now();
  const live = sends.filter(({ expiresAt }) => expiresAt > now);
  if (live.length === 0) return;
  await store.sends.add(live.map(({ waitMs, ...send }) => ({ ...send, dueAt: firstTry(send, now, waitMs) })));
  for (const channel of new Set(live.map((send) => send.channel)))
    transaction.afterCommit(() => wake(jobFor(channel)));
}
