import { allItems } from '@tunlo/contracts/page';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import type { Job } from '@tunlo/service-kit/jobs';
import { MINUTE_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { neededUntil } from '../domain/erasure.ts';

export const SCRUB_JOB = 'scrub-accounts';

/** Deletes one account of an erased user or a long-gone walk-in, or keeps it for as long as a due may need it. */
async function scrubNext({ store, clock }: Context): Promise<'more' | undefined> {
  const now = clock.now();
  const account = await store.accounts.nextToScrub(now);
  if (!account) return undefined;
  const { userId } = account;
  const dues = await allItems((request) =>
    isWalkInPayee(userId)
      ? store.dues.pageOfWalkIn(userId, request)
      : store.dues.pageOfPayee(userId, { unpaidOnly: false }, request),
  );
  const until = neededUntil(account, dues, now);
  await (until ? store.accounts.keepUntil(account.id, until) : store.accounts.remove(account.id));
  return 'more';
}

export function scrubJob(context: Context): Job {
  return {
    name: SCRUB_JOB,
    everyMs: MINUTE_MS,
    hasWork: async () => (await context.store.accounts.nextToScrub(context.clock.now())) !== null,
    run: () => scrubNext(context),
  };
}
