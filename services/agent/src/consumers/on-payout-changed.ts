import type { DueSnapshot } from '@tunlo/contracts/settlement/events';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type Purchase, paymentOf } from '../domain/purchase.ts';
import type { TallyChange } from '../domain/track-record.ts';
import type { Transfer } from '../store/store.ts';

function transferOf({ binId, version, status, paidAt }: DueSnapshot): Transfer {
  return { id: binId, version, paidAt: status === 'paid' ? paidAt : null };
}

function retimed(purchase: Purchase | undefined, wasPaid: boolean, paidAt: Instant | null): TallyChange[] {
  if (!purchase || purchase.stage === 'voided') return [];
  const { agentId, id: binId } = purchase;
  // A transfer that was reversed after it was paid did not pay the seller.
  const undone: TallyChange[] = wasPaid ? [{ agentId, kind: 'unpaid', binId }] : [];
  return paidAt ? [...undone, { agentId, kind: 'paid', payment: paymentOf(purchase, paidAt) }] : undone;
}

export async function onDuesChanged(
  { transfers, purchases, tallies }: Context,
  dues: readonly DueSnapshot[],
): Promise<void> {
  const offers = await transfers.putAll(dues.filter(({ kind }) => kind === 'sale').map(transferOf));
  const news = offers.filter(
    ({ kept, before, snapshot }) => kept && snapshot.paidAt !== (before?.paidAt ?? null),
  );
  const bought = await purchases.byId(news.map(({ snapshot }) => snapshot.id));
  await tallies.change(
    news.flatMap(({ before, snapshot }) =>
      retimed(bought.get(snapshot.id), Boolean(before?.paidAt), snapshot.paidAt),
    ),
  );
}
