import type { BinRole } from '@tunlo/contracts/cart/bin';
import { DisputeChanged } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Cart } from '../cart.ts';
import { phoneOf, type SoldBin, sellerIdOf } from '../domain/bin.ts';
import type { Dispute } from '../domain/dispute.ts';
import { snapshotOf } from './domain/view.ts';

export type Step = NonNullable<DataOf<typeof DisputeChanged>['step']>;

/**
 * The revision stays, so that nobody's screen goes stale. The write makes rival changes to one sale's disputes take
 * turns, and has the next reconciliation look at the sale.
 */
export async function noteOnTimeline(cart: Cart, bin: SoldBin, by: BinRole, what: Phrase): Promise<void> {
  const entry = { revision: bin.revision, at: cart.clock.now(), by, what };
  await cart.bins.save(bin, { ...bin, version: bin.version + 1, timeline: [...bin.timeline, entry] });
}

export function refreshScreens(transaction: Transaction, bin: SoldBin): void {
  transaction.invalidate('bin', [sellerIdOf(bin) ?? [], bin.sale.agentId].flat());
  transaction.invalidate('operator', 'staff');
}

/** With no `step`, it is a change that no other service needs. */
export async function saveDispute(
  cart: Cart,
  transaction: Transaction,
  bin: SoldBin,
  dispute: Dispute,
  step?: Step,
): Promise<void> {
  await cart.disputes.save(dispute);
  refreshScreens(transaction, bin);
  if (!step) return;
  const phone = dispute.ruling && !dispute.sellerId && phoneOf(bin);
  const walkIn = phone ? { sealedPhone: phone.sealed, language: phone.language } : undefined;
  transaction.emit(DisputeChanged, { dispute: snapshotOf(dispute), sale: bin.sale, step, walkIn });
  if (step.name === 'opened')
    await noteOnTimeline(cart, bin, dispute.openedBy, phrase('cart.timeline.disputed'));
  if (step.name === 'proposed' || step.name === 'decided')
    await noteOnTimeline(cart, bin, 'operator', phrase(`cart.timeline.dispute.${dispute.status}`));
}
