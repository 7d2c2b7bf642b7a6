import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import type {
  DisputeRecord,
  DisputeView,
  ExportedDispute,
  SaleDisputes,
  Side,
} from '@tunlo/contracts/cart/disputes';
import type { DisputeCase } from '@tunlo/contracts/cart/disputes-api';
import { refuse as refuseInCart } from '@tunlo/contracts/cart/refusals';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import type { Picture } from '@tunlo/contracts/catalogue/product';
import { allItems } from '@tunlo/contracts/page';
import type { Cart, Input } from '../cart.ts';
import { phoneOf, type SoldBin, sellerIdOf } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { summaryOf } from '../domain/dispute.ts';
import { moneySeenBy } from '../domain/view.ts';
import { paymentsOf, present, withContext } from '../queries/present.ts';
import { asksCash, obstacleTo, sideOf } from './domain/opening.ts';
import { chargesAgent, sellerObstacle } from './domain/ruling.ts';
import { viewOf } from './domain/view.ts';
import { factsOf, type Loaded, loadDispute, loadSale, partiesTo } from './load.ts';

export async function saleDisputes(cart: Cart, person: Person, binId: string): Promise<SaleDisputes> {
  const bin = await loadSale(cart, person, binId);
  const disputes = await cart.disputes.ofSales([binId]);
  const side = sideOf(bin, person.userId);
  const now = cart.clock.now();
  return {
    disputes: disputes.map(summaryOf),
    side,
    obstacle: (side ? obstacleTo(bin, side, disputes, now) : refuse('notASide'))?.reason ?? null,
    asksCash: side === 'seller' && asksCash(bin, disputes, now),
  };
}

async function show(cart: Cart, person: Person, { dispute, bin, reader }: Loaded): Promise<DisputeView> {
  const mayDecide = person.staff === 'operator' && !(await partiesTo(cart, bin)).includes(person.userId);
  const money = moneySeenBy(bin, [reader === 'staff' ? 'operator' : reader], await paymentsOf(cart, [bin]));
  return viewOf(dispute, { reader, mayDecide, money, now: cart.clock.now() });
}

export async function oneDispute(cart: Cart, person: Person, disputeId: string): Promise<DisputeView> {
  return show(cart, person, await loadDispute(cart, person, disputeId));
}

export async function disputePhoto(
  cart: Cart,
  person: Person,
  { disputeId, noteId }: Input<'disputePhoto'>,
): Promise<Picture> {
  await loadDispute(cart, person, disputeId);
  const photo = await cart.disputes.photos.get(noteId);
  if (photo?.disputeId !== disputeId) throw refuse('notFound');
  return { contentType: 'image/jpeg', base64: photo.base64 };
}

async function recordOf(
  cart: Cart,
  side: Side,
  whose: { sellerId: string } | { agentId: string },
): Promise<DisputeRecord> {
  const { count } = await cart.lists.totals({ ...whose, statuses: soldStatuses });
  return { sales: count, ...(await cart.disputes.recordOf(side, whose)) };
}

async function sellersRecord(cart: Cart, bin: SoldBin): Promise<DisputeRecord | null> {
  const sellerId = sellerIdOf(bin);
  if (sellerId) return recordOf(cart, 'seller', { sellerId });
  const phone = phoneOf(bin);
  if (!phone) return null;
  const binIds = await cart.walkIns.idsSoldFrom(phone.fingerprint);
  return { sales: binIds.length, ...(await cart.disputes.recordOf('seller', { binId: { $in: binIds } })) };
}

export async function disputeCase(cart: Cart, staff: Person, disputeId: string): Promise<DisputeCase> {
  const loaded = await loadDispute(cart, staff, disputeId);
  const { dispute, bin, reader } = loaded;
  if (reader !== 'staff') throw refuseInCart('ownSale');
  const { agentId } = dispute;
  const facts = await factsOf(cart, bin);
  return {
    dispute: await show(cart, staff, loaded),
    bin: await present(cart, await withContext(cart, staff, bin)),
    others: facts.payments.disputes.filter(({ id }) => id !== disputeId).map(summaryOf),
    records: {
      seller: await sellersRecord(cart, bin),
      agent: await recordOf(cart, 'agent', { agentId }),
    },
    rules: {
      sellerObstacle: sellerObstacle(dispute, facts)?.reason ?? null,
      chargesAgent: chargesAgent(dispute, bin),
    },
  };
}

/** A download is its owner's alone, so it leaves out what the other side wrote and sent. */
export async function exportDisputes(cart: Cart, user: Person): Promise<ExportedDispute[]> {
  const exported: ExportedDispute[] = [];
  for (const { id } of await allItems((request) => cart.disputes.ofUser(user.userId, request))) {
    const view = await oneDispute(cart, user, id);
    const notes = view.notes.filter(({ by }) => by === view.reader || by === 'staff');
    const photos = await cart.disputes.photos.byIds(
      notes.flatMap((note) => (note.by === view.reader ? note.id : [])),
    );
    exported.push({
      ...view,
      notes,
      photos: Object.fromEntries(photos.map((photo) => [photo.id, photo.base64])),
    });
  }
  return exported;
}
