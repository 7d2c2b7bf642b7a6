import type { Context } from '../context.ts';

/** The reader's app is open and in reach, so it shows what their waiting SMS would ask of them. */
export async function watchInbox({ store, clock }: Context, userId: string): Promise<null> {
  await Promise.all([store.watchers.set(userId, { at: clock.now() }), store.sends.removeSeenBy(userId)]);
  return null;
}
