import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { isAwaited, type Send } from '../domain/send.ts';

const FRONT_OF_QUEUE = new Date(0).toISOString();

export function jobFor(channel: Channel): string {
  return `send-${channel}`;
}

/** Queues sends with the change that calls for them. One that has expired already is dropped. */
export async function enqueue(
  { store, clock, wake }: Pick<Context, 'store' | 'clock' | 'wake'>,
  transaction: Transaction,
  ...sends: Send[]
): Promise<void> {
  const now = clock.now();
  const live = sends.filter(({ expiresAt }) => expiresAt > now);
  if (live.length === 0) return;
  await store.sends.add(
    live.map((send) => ({ ...send, dueAt: isAwaited(send.content) ? FRONT_OF_QUEUE : now })),
  );
  for (const channel of new Set(live.map((send) => send.channel)))
    transaction.afterCommit(() => wake(jobFor(channel)));
}
