import { awarded } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart, Input } from '../../cart.ts';
import type { Person } from '../../domain/context.ts';
import { isOpen } from '../../domain/dispute.ts';
import { rule } from '../domain/ruling.ts';
import { factsOf, loadDispute, partiesTo } from '../load.ts';
import { saveDispute } from '../save.ts';

export async function decideDispute(
  cart: Cart,
  operator: Person,
  { disputeId, ...asked }: Input<'decideDispute'>,
): Promise<void> {
  const staffId = operator.userId;
  await cart.transact(async (transaction: Transaction): Promise<void> => {
    const { dispute: before, bin } = await loadDispute(cart, operator, disputeId);
    const partyIds = await partiesTo(cart, bin);
    if (partyIds.includes(staffId)) throw refuse('ownSale');
    const dispute = rule(before, asked, await factsOf(cart, bin), {
      staffId,
      partyIds,
      now: cart.clock.now(),
    });
    if (dispute === before) return;
    await saveDispute(cart, transaction, bin, dispute, {
      name: isOpen(dispute) ? 'proposed' : 'decided',
      by: 'staff',
    });
    transaction.emit(OperatorActed, {
      staffId,
      action: `cart.audit.dispute.${asked.outcome}`,
      subject: { kind: 'bin', id: bin.id },
      details: { agentId: dispute.agentId, number: dispute.saleNumber, ...awarded.parse(dispute.ruling) },
    });
  });
  await waitBriefly(async () => {
    const dispute = await cart.disputes.get(disputeId);
    return dispute && (!isOpen(dispute) || dispute.ruling?.unapproved !== false) ? dispute : null;
  });
}
