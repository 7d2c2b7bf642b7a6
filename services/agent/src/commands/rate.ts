import { refuse } from '@tunlo/contracts/agent/refusals';
import type { GivenRating } from '@tunlo/contracts/agent/views';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Context } from '../context.ts';

export async function rate(
  { purchases, tallies, transact }: Context,
  sellerId: string,
  { binId, stars }: { binId: string; stars: number },
): Promise<GivenRating> {
  // The stars are offered the moment that the sale is made, which can be before its event is here.
  await waitBriefly(() => purchases.get(binId));
  return transact(async (transaction: Transaction): Promise<GivenRating> => {
    const purchase = await purchases.get(binId);
    if (purchase?.sellerId !== sellerId) throw refuse('saleNotFound');
    if (purchase.stage === 'voided') throw refuse('saleVoided');
    await purchases.saveChanges([{ before: purchase, after: { ...purchase, stars } }]);
    await tallies.change([{ agentId: purchase.agentId, kind: 'rated', from: purchase.stars, to: stars }]);
    transaction.invalidate('agent', [purchase.agentId]);
    return { binId, agentId: purchase.agentId, stars };
  });
}
