import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';
import { emitAll } from '../commands/save.ts';
import { sellerIdOf } from '../domain/bin.ts';
import { textDue } from '../domain/walk-in-transfer.ts';

export function onPayoutChanged(cart: Cart): Consumer {
  return on(
    PayoutChanged,
    async ({ payeeId: paidAs, dues, awards = [] }, transaction, { republished }): Promise<void> => {
      const binIds: string[] = [];
      for (const due of [...dues, ...awards]) {
        const { id, binId, status, withheldKobo } = due;
        const { isLater } = await cart.dues.put(due);
        if (isLater) binIds.push(binId);
        const walkIn = isWalkInPayee(paidAs) ? await cart.walkIns.sold(binId) : null;
        if (walkIn && isLater && !republished) emitAll(transaction, textDue(walkIn, due));
        if (due.disputeId) continue;
        // Settlement may have yet to hear of a claim.
        const payeeId = (walkIn && sellerIdOf(walkIn)) ?? paidAs;
        // An event of format 1 does not say whether anything was withheld.
        const mayBeCut = withheldKobo === undefined ? isLater : withheldKobo > 0;
        if (mayBeCut || status === 'cancelled') await cart.deductions.note({ id, payeeId, binId });
      }
      if (binIds.length === 0) return;
      transaction.invalidate('bin', await cart.lists.peopleOf(binIds));
      transaction.invalidate('operator', 'staff');
    },
  );
}
