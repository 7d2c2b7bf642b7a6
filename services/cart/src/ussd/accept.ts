import type { Acceptance, Shown } from '@tunlo/contracts/cart/ussd-api';
import { Refusal } from '@tunlo/contracts/refusal';
import { MINUTE_MS, msBetween } from '@tunlo/units/time';
import type { Cart, Input } from '../cart.ts';
import { retryOnConflict, save } from '../commands/save.ts';
import { sellBin } from '../commands/sell-bin.ts';
import { type Bin, isSold } from '../domain/bin.ts';
import { totalsOf } from '../domain/lines.ts';
import { agree, agreedUntil } from '../domain/walk-in-code.ts';
import { paymentsOf } from '../queries/present.ts';
import { owns, type Seller } from './dialler.ts';
import { dialledSale } from './sales.ts';

/** A walk-in's bin is never reweighed: another takes its place. */
const SINCE_CHANGED = ['cart.staleRevision', 'cart.binNotFound', 'cart.accountNotFound'];

async function outcomeFor(cart: Cart, bin: Bin): Promise<Acceptance | null> {
  if (isSold(bin)) return { outcome: 'sold', sale: dialledSale(bin, await paymentsOf(cart, [bin])) };
  const now = cart.clock.now();
  const until = agreedUntil(bin, now);
  if (!until || bin.status !== 'validated') return null;
  const minutes = Math.ceil(msBetween(now, until) / MINUTE_MS);
  return { outcome: 'agreed', totalKobo: totalsOf(bin.submission.lines).totalKobo, minutes };
}

/** A user's yes sells. A walk-in's stands in for their code, and their agent makes the sale. Null for another's bin. */
async function sayYes(
  cart: Cart,
  seller: Seller,
  yes: Input<'sell'> & Pick<Shown, 'binId'>,
): Promise<Bin | null> {
  const bin = await cart.bins.load('system', yes.binId);
  if (!owns(seller, bin)) return null;
  if (bin.seller.kind === 'user')
    return (await sellBin(cart, { userId: bin.seller.id, staff: null }, yes)).bin;
  const agreed = agree(bin, cart.clock.now());
  await save(cart, bin, agreed);
  return agreed.bin;
}

export async function accept(
  cart: Cart,
  seller: Seller,
  shown: Shown | null,
  choice: number,
): Promise<Acceptance> {
  const payment = shown?.offer?.payments[choice];
  if (!shown?.offer || !payment) return { outcome: 'unseen' };
  const yes = { binId: shown.binId, revision: shown.offer.revision, payment };
  const changed = { outcome: 'changed', agentId: shown.offer.agentId } as const;
  try {
    const bin = await retryOnConflict(() => sayYes(cart, seller, yes));
    if (!bin) return { outcome: 'unseen' };
    return (await outcomeFor(cart, bin)) ?? changed;
  } catch (error) {
    if (error instanceof Refusal && SINCE_CHANGED.includes(error.code)) return changed;
    throw error;
  }
}
