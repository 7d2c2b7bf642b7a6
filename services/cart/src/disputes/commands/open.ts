import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { refuse as refuseInCart } from '@tunlo/contracts/cart/refusals';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import type { Cart, Input } from '../../cart.ts';
import { isTrading } from '../../commands/close-account.ts';
import type { SoldBin } from '../../domain/bin.ts';
import type { Person } from '../../domain/context.ts';
import type { Dispute } from '../../domain/dispute.ts';
import { asksCash, CASH_CAME, type Complaint, open, repeatOf, sideOf } from '../domain/opening.ts';
import { loadSale } from '../load.ts';
import { noteOnTimeline, refreshScreens, saveDispute } from '../save.ts';

/** A repeat answers with the dispute that it opened. */
export async function complain(
  cart: Cart,
  transaction: Transaction,
  bin: SoldBin,
  complaint: Complaint,
): Promise<Dispute> {
  const earlier = await cart.disputes.ofSales([bin.id]);
  const repeated = repeatOf(complaint, earlier);
  if (repeated) return repeated;
  const dispute = open(newId(), bin, complaint, earlier, cart.clock.now());
  // Both are asked, so that neither's erasure can begin unaware of it. Only the complainant's own stops it.
  for (const [side, userId] of [
    ['seller', dispute.sellerId],
    ['agent', dispute.agentId],
  ] as const) {
    const isClosing = userId !== null && !(await isTrading(cart, userId));
    if (isClosing && side === complaint.side) throw refuseInCart('youAreClosing');
  }
  await saveDispute(cart, transaction, bin, dispute, { name: 'opened', by: complaint.side });
  return dispute;
}

export function openDispute(
  cart: Cart,
  person: Person,
  { binId, ...complaint }: Input<'openDispute'>,
): Promise<Dispute> {
  return cart.transact(async (transaction: Transaction): Promise<Dispute> => {
    const bin = await loadSale(cart, person, binId);
    const side = sideOf(bin, person.userId);
    if (!side) throw refuse('notASide');
    return complain(cart, transaction, bin, { side, ...complaint });
  });
}

/** A Yes binds nobody: the seller can still report a problem. */
export function answerCash(cart: Cart, person: Person, { binId, came }: Input<'answerCash'>): Promise<void> {
  return cart.transact(async (transaction: Transaction): Promise<void> => {
    const bin = await loadSale(cart, person, binId);
    if (sideOf(bin, person.userId) !== 'seller') throw refuseInCart('notYourStep');
    if (bin.sale.payment.method !== 'cash') throw refuseInCart('notForCash');
    const earlier = await cart.disputes.ofSales([binId]);
    if (!came) {
      const hasSaidSo = earlier.some(({ openedBy, kind }) => openedBy === 'seller' && kind === 'not_paid');
      if (!hasSaidSo) await complain(cart, transaction, bin, { side: 'seller', kind: 'not_paid', text: '' });
    } else if (asksCash(bin, earlier, cart.clock.now())) {
      await noteOnTimeline(cart, bin, 'seller', phrase(CASH_CAME));
      refreshScreens(transaction, bin);
    }
  });
}
