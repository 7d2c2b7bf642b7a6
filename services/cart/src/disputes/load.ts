import { hasAccess } from '@tunlo/contracts/access';
import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import type { Author } from '@tunlo/contracts/cart/disputes';
import type { Cart } from '../cart.ts';
import { isSold, phoneOf, type SoldBin, sellerIdOf, transferOf } from '../domain/bin.ts';
import type { Actor, Person } from '../domain/context.ts';
import type { Dispute } from '../domain/dispute.ts';
import { paymentsOf } from '../queries/present.ts';
import { sideOf } from './domain/opening.ts';
import type { Facts } from './domain/ruling.ts';

export type Loaded = { dispute: Dispute; bin: SoldBin; reader: Author };

export async function loadSale(cart: Cart, actor: Actor, binId: string): Promise<SoldBin> {
  const bin = await cart.bins.load(actor, binId);
  if (!isSold(bin)) throw refuse('notSold');
  return bin;
}

/** Staff who are one of its sides read it as that side. */
export async function loadDispute(cart: Cart, person: Person, disputeId: string): Promise<Loaded> {
  const dispute = await cart.disputes.get(disputeId);
  if (!dispute) throw refuse('notFound');
  const bin = await loadSale(cart, 'system', dispute.binId);
  const reader = sideOf(bin, person.userId) ?? (hasAccess(person, 'people') && 'staff');
  if (!reader) throw refuse('notFound');
  return { dispute, bin, reader };
}

/** Whoever its money could reach: the two sides, and any user with a walk-in's phone or bank account. */
export async function partiesTo(cart: Cart, bin: SoldBin): Promise<string[]> {
  const phone = phoneOf(bin);
  const holderIds = phone ? await cart.people.ids({ phone: cart.sealer.open(phone.sealed) }) : [];
  const sellerIds = [sellerIdOf(bin) ?? [], transferOf(bin)?.ownerIds ?? [], holderIds].flat();
  return [...new Set([bin.sale.agentId, ...sellerIds])];
}

/** It reads in turn, as it must inside a transaction. */
export async function factsOf(cart: Cart, bin: SoldBin): Promise<Facts> {
  const sellerId = sellerIdOf(bin);
  const seller = sellerId ? !(await cart.isErased(sellerId)) : phoneOf(bin) !== null;
  const agent = !(await cart.isErased(bin.sale.agentId));
  return { bin, payments: await paymentsOf(cart, [bin]), payable: { seller, agent } };
}
