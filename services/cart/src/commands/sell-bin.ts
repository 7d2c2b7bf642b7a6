import { randomBytes } from 'node:crypto';
import { SALE_NUMBER_LENGTH, saleNumberFrom } from '@tunlo/contracts/cart/sale-number';
import type { BankAccountSnapshot } from '@tunlo/contracts/settlement/events';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart, Input } from '../cart.ts';
import type { Bin } from '../domain/bin.ts';
import type { BinContext, Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { type PaymentChoice, sell } from '../domain/selling.ts';
import type { LoadedBin } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';

/** People add an account and sell in one breath, before our projection has it. */
async function chosenAccount(
  cart: Cart,
  sellerId: string,
  payment: PaymentChoice,
): Promise<BankAccountSnapshot | null> {
  if (payment.method === 'cash') return null;
  const { accountId } = payment;
  return waitBriefly(() => (accountId ? cart.accounts.get(accountId) : cart.accounts.preferredOf(sellerId)));
}

/** A number that is taken loses the race to its unique index, and the next attempt draws another. */
export function drawSaleNumber(): string {
  return saleNumberFrom(randomBytes(SALE_NUMBER_LENGTH));
}

export async function sellBin(cart: Cart, seller: Person, input: Input<'sell'>): Promise<LoadedBin> {
  const { payment } = input;
  const account = await chosenAccount(cart, seller.userId, payment);
  return changeBin(cart, seller, input, async (bin: Bin, context: BinContext): Promise<Decision> => {
    const agent = bin.status === 'validated' ? await cart.agents.get(bin.submission.agentId) : null;
    return sell(bin, { number: drawSaleNumber(), agent, payment, account }, context);
  });
}
