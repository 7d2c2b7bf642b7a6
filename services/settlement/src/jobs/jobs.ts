import type { Job } from '@tunlo/service-kit/jobs';
import { SECOND_MS } from '@tunlo/units/time';
import { type Context, PAYOUTS_JOB } from '../context.ts';
import { unlessUnavailable } from '../providers/provider.ts';
import { checkPayouts } from './check-payouts.ts';
import { findReversals, matchTransfers } from './match-transfers.ts';
import { reviewDues } from './review-dues.ts';

async function hasPayoutWork({ payouts, store, clock }: Context): Promise<boolean> {
  if (payouts.state !== 'open') return true;
  const now = clock.now();
  return (await store.dues.toReview(now, 1)).length + (await store.payouts.toCheck(now, 1)).length > 0;
}

async function runPayouts(context: Context): Promise<'more' | undefined> {
  const {
    provider: { gateway },
    payouts,
    log,
  } = context;
  if (gateway && payouts.state !== 'open') await unlessUnavailable(matchTransfers(context, gateway), log);
  const moreDues = payouts.state !== 'unchecked' && (await reviewDues(context));
  // A payout that the books hold is safe to send even during a pause, since its reference is fixed.
  const morePayouts = gateway !== null && (await checkPayouts(context, gateway));
  return moreDues || morePayouts ? 'more' : undefined;
}

export async function foldFigures({ store, transact }: Context): Promise<'more' | undefined> {
  return (await store.figures.hasQueue()) && (await transact(store.figures.fold)) ? 'more' : undefined;
}

export function jobsOf(context: Context): Job[] {
  const { gateway } = context.provider;
  const jobs: Job[] = [
    {
      name: PAYOUTS_JOB,
      everyMs: 3 * SECOND_MS,
      hasWork: () => hasPayoutWork(context),
      run: () => runPayouts(context),
    },
    {
      name: 'figures',
      everyMs: 5 * SECOND_MS,
      hasWork: context.store.figures.hasQueue,
      run: () => foldFigures(context),
    },
  ];
  if (!gateway) return jobs;
  const run: Job['run'] = (stop) => unlessUnavailable(findReversals(context, gateway, stop), context.log);
  return [...jobs, { name: 'reversals', everyMs: 30 * SECOND_MS, run }];
}
