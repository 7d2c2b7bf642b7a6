import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Context } from '../context.ts';
import { nextProbeAt, type RefusalCause, remedyFor } from '../domain/account-refusal.ts';
import { subjects } from '../domain/subjects.ts';
import { alertOperators } from './alert.ts';
import { jobFor } from './enqueue.ts';

/** Notes that a provider refuses our account, and tells the operators by the other channel, once for each cause. */
export function noteRefusal(context: Context, channel: Channel, cause: RefusalCause): Promise<void> {
  const { refusals } = context.store;
  const remedy = remedyFor(cause);
  return context.transact(async (transaction): Promise<void> => {
    const at = context.clock.now();
    const known = await refusals.get(channel);
    if (known?.remedy.code === remedy.code) return;
    const since = known?.since ?? at;
    await refusals.save({ id: channel, since, remedy, probeAt: nextProbeAt(since, at) });
    transaction.invalidate('operator', 'staff');
    await alertOperators(context, transaction, {
      key: `refused:${cause}:${since}`,
      alert: remedy,
      at,
      by: channel === 'sms' ? 'email' : 'sms',
      subject: subjects.channel(channel, since),
    });
  });
}

/** Ends a refusal, if there is one, and lets go all that it held up. */
export async function noteAcceptance(context: Context, channel: Channel): Promise<void> {
  const { refusals, sends, versions } = context.store;
  if (!(await refusals.get(channel))) return;
  const now = context.clock.now();
  await sends.releaseRefused(channel, now);
  await versions.raise([subjects.channel(channel, now)]);
  await refusals.remove({ _id: channel });
  context.invalidate('operator', 'staff');
  context.wake(jobFor(channel));
}

export async function isProbeDue({ store, clock }: Context, channel: Channel): Promise<boolean> {
  const refusal = await store.refusals.get(channel);
  return refusal !== null && refusal.probeAt <= clock.now();
}

/** Finds out whether a refusal has been mended: with one of the sends that it holds up, or by asking if none is left. */
export async function probe(context: Context, channel: Channel): Promise<void> {
  const { store, clock, providers } = context;
  const now = clock.now();
  const refusal = await store.refusals.get(channel);
  if (!refusal || refusal.probeAt > now) return;
  await store.refusals.save({ ...refusal, probeAt: nextProbeAt(refusal.since, now) });
  if (await store.sends.hurryRefused(channel, now)) return;
  if ((await providers[channel].check()).every(({ ok }) => ok)) await noteAcceptance(context, channel);
}
