import type { DisputeChanged } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';

/** Only what a seller has won counts against an agent. A dispute that is upheld stays so. */
export async function onDisputeChanged(
  { tallies, isErased }: Context,
  transaction: Transaction,
  { dispute, sale: { agentId } }: DataOf<typeof DisputeChanged>,
): Promise<void> {
  if (dispute.status !== 'upheld' || dispute.openedBy !== 'seller' || (await isErased(agentId))) return;
  await tallies.change([{ agentId, kind: 'upheld', disputeId: dispute.id }]);
  transaction.invalidate('agent', [agentId]);
}
