import { type Channel, channels } from '@tunlo/contracts/notification/preferences';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Phrase } from '@tunlo/units/phrase';
import { type Instant, SECOND_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { budgetWarning, isPastBudget } from '../domain/budget.ts';
import { smsBudget } from './sms-usage.ts';

const FIRST_TRY_MS = 6 * SECOND_MS;

/** What keeps messages from leaving, and how to mend it. */
export async function sendingProblems(context: Context): Promise<Phrase[]> {
  const [refusals, budget] = await Promise.all([context.store.refusals.byIds(channels), smsBudget(context)]);
  const warning = budgetWarning(budget);
  return [...refusals.map(({ remedy }) => remedy), ...(warning ? [warning] : [])];
}

/** The channels by which not even a code leaves just now. */
export async function stoppedChannels(context: Context): Promise<Channel[]> {
  const [refusals, budget] = await Promise.all([context.store.refusals.byIds(channels), smsBudget(context)]);
  return channels.filter(
    (channel) =>
      refusals.some(({ id }) => id === channel) || (channel === 'sms' && isPastBudget('code', budget)),
  );
}

/** Waits for the first try of the code that ends at `expiresAt`, or of a later one. */
export async function isCodeSent({ store }: Context, userId: string, expiresAt: Instant): Promise<boolean> {
  const tried = await waitBriefly(async () => {
    const code = await store.proofCodes.get(userId);
    return code && code.expiresAt >= expiresAt ? code : null;
  }, FIRST_TRY_MS);
  return tried?.sent ?? false;
}
