import type { PhraseParams } from '@tunlo/units/phrase';
import { alert } from '../books/events.ts';
import type { Context } from '../context.ts';
import { isTimeToTell, type OutageKind } from '../domain/outage.ts';
import { CallPaused, KeyRefused, ProviderUnavailable } from '../providers/provider.ts';

/** Any answer to a call that needs the key ends these. */
export const ENDED_BY_ANSWER: readonly OutageKind[] = ['badKey', 'unreachable'];

/** The outage is on record, so it alerts once however many calls, replicas and restarts meet it. */
export function noteOutage(context: Context, kind: OutageKind, params?: PhraseParams): Promise<void> {
  const { store, clock } = context;
  return context.transact(async (transaction) => {
    const now = clock.now();
    const [known] = await store.outages.among([kind]);
    const outage = known ?? { id: kind, since: now, toldAt: null };
    if (isTimeToTell(outage, now)) {
      alert(transaction, kind, now, params);
      transaction.invalidate('operator', 'staff');
      await store.outages.save({ ...outage, toldAt: now });
    } else if (!known) await store.outages.save(outage);
  });
}

/** Passes on a call's answer or failure, having noted what that says of the provider. */
export async function watched<T>(context: Context, call: Promise<T>): Promise<T> {
  try {
    const answer = await call;
    await context.store.outages.end(ENDED_BY_ANSWER);
    return answer;
  } catch (error) {
    if (error instanceof ProviderUnavailable && !(error instanceof CallPaused))
      await noteOutage(context, error instanceof KeyRefused ? 'badKey' : 'unreachable');
    throw error;
  }
}
