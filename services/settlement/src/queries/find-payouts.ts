import type { Page } from '@tunlo/contracts/page';
import type { FoundPayout } from '@tunlo/contracts/settlement/dues';
import type { Context } from '../context.ts';
import { payoutView } from './operator.ts';

export async function findPayouts({ store }: Context, search: string): Promise<Page<FoundPayout>> {
  const payouts = await store.payouts.withReference(search);
  const dues = await store.dues.byIds(payouts.flatMap(({ dueIds }) => dueIds));
  const items = payouts.map((payout): FoundPayout => {
    const own = dues.filter(({ id }) => payout.dueIds.includes(id));
    const sales = new Map(own.map(({ binId, saleNumber }) => [binId, { binId, saleNumber }]));
    return { ...payoutView(payout), sales: [...sales.values()] };
  });
  return { items, nextCursor: null };
}
