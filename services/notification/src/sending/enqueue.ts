import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { isAwaited, type Send } from '../domain/send.ts';

const FRONT_OF_QUEUE = new Date(0).toISOString();

export function jobFor(channel: Channel): string {
  return `send-${channel}`;
}

/** Queues a send with the change that calls for it. One that has expired already is dropped. */
export async function enqueue(
  { store, clock, wake }: Context,
  transaction: Transaction,
  send: Send,
): Promise<void> {
  const now = clock.now();
  if (send.expiresAt <= now) return;
  await store.sends.add(send, isAwaited(send.content) ? FRONT_OF_QUEUE : now);
  transaction.afterCommit(() => wake(jobFor(send.channel)));
}
