import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { isFailingAgain, type PayoutChange, paidKey, reversalsOf } from '../domain/payout-news.ts';
import { CONFIRM_AFTER_MS } from '../sending/confirm-payments.ts';
import { tellPayee } from '../sending/tell-payee.ts';

/**
 * Money that has come back once may be paid and come back at every retry. Its payee is then told that it is paid
 * only when that has lasted, and that it failed only if they believe otherwise or no retry is left.
 */
async function isHeldBack(
  { store }: Context,
  change: PayoutChange,
  at: Instant,
  overtaken: boolean,
): Promise<boolean> {
  const [first] = change.dues;
  if (!first || reversalsOf(change) === 0) return false;
  if (first.status === 'paid') {
    if (!overtaken)
      await store.unconfirmed.save({ id: first.id, change, tellAt: addMs(at, CONFIRM_AFTER_MS) });
    return true;
  }
  if (!overtaken) await store.unconfirmed.remove({ _id: { $in: change.dues.map(({ id }) => id) } });
  return (
    isFailingAgain(change) && !(await store.notifications.has(change.payeeId, paidKey(change.payoutId ?? '')))
  );
}

export function onPayoutChanged(context: Context): Consumer {
  return on(PayoutChanged, async ({ awards = [], ...told }, transaction, meta) => {
    // An award reaches the bank in one sum with the rest, and is told with it.
    const change = { ...told, dues: [...told.dues, ...awards] };
    // "Your payment failed" must not be texted after "was paid", just because the events crossed.
    let overtaken = true;
    for (const { id, version } of change.dues) {
      if ((await context.store.dues.put({ id, version })).isLater) overtaken = false;
    }
    if (meta.republished || (await isHeldBack(context, change, meta.at, overtaken))) return;
    await tellPayee(context, transaction, change, { at: meta.at, overtaken });
  });
}
