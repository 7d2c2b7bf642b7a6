import { refuse } from '@tunlo/contracts/cart/refusals';
import type { ProblemKind } from '@tunlo/contracts/cart/ussd-api';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart } from '../cart.ts';
import { complain } from '../disputes/commands/open.ts';
import { isSold } from '../domain/bin.ts';
import { owns, type Seller } from './dialler.ts';

/** Opens a dispute with no words, since a dialler can only press a key. */
export function report(
  cart: Cart,
  seller: Seller,
  binId: string,
  kind: ProblemKind,
): Promise<{ number: string }> {
  return cart.transact(async (transaction: Transaction): Promise<{ number: string }> => {
    const bin = await cart.bins.load('system', binId);
    if (!isSold(bin) || !owns(seller, bin)) throw refuse('binNotFound');
    await complain(cart, transaction, bin, { side: 'seller', kind, text: '' });
    return { number: bin.sale.number };
  });
}
