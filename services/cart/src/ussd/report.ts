import { refuse } from '@tunlo/contracts/cart/refusals';
import type { ProblemKind } from '@tunlo/contracts/cart/ussd-api';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import type { Cart } from '../cart.ts';
import { isSold } from '../domain/bin.ts';
import { owns, type Seller } from './dialler.ts';

/** The operator hears of each kind of problem with a sale once, however often it is reported. */
export async function report(
  cart: Cart,
  seller: Seller,
  binId: string,
  kind: ProblemKind,
): Promise<{ number: string }> {
  const bin = await cart.bins.load('system', binId);
  if (!isSold(bin) || !owns(seller, bin)) throw refuse('binNotFound');
  const { number, totalKobo } = bin.sale;
  const alert = phrase(`cart.alert.reported.${kind}`, { number, totalKobo });
  await cart.transact(async (transaction: Transaction): Promise<void> => {
    transaction.emit(OperatorAlerted, { key: `reported:${binId}:${kind}`, alert });
  });
  return { number };
}
