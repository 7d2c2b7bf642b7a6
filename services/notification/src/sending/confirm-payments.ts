import type { Job } from '@tunlo/service-kit/jobs';
import { SECOND_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { tellPayee } from './tell-payee.ts';

/** Longer than settlement takes to find a reversal whose webhook was lost. */
export const CONFIRM_AFTER_MS = 45 * SECOND_MS;

const AT_ONCE = 50;

/** Tells of each payment that followed a reversal, once it has lasted. */
export function confirmPaymentsJob(context: Context): Job {
  const { store, clock, transact } = context;
  const lasted = (limit: number) => store.unconfirmed.find({ tellAt: { $lte: clock.now() } }, { limit });
  return {
    name: 'confirm-payments',
    everyMs: 5 * SECOND_MS,
    hasWork: async (): Promise<boolean> => (await lasted(1)).length > 0,
    run: () =>
      transact(async (transaction): Promise<'more' | undefined> => {
        const payments = await lasted(AT_ONCE);
        for (const { id, change, tellAt } of payments) {
          await store.unconfirmed.remove({ _id: id });
          await tellPayee(context, transaction, change, { at: tellAt });
        }
        return payments.length === AT_ONCE ? 'more' : undefined;
      }),
  };
}
