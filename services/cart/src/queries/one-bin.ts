import { refuse } from '@tunlo/contracts/cart/refusals';
import type { BinView, MyBin, Quote } from '@tunlo/contracts/cart/views';
import type { Cart } from '../cart.ts';
import { agentIdOf } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { quote } from '../domain/submitting.ts';
import { liveBinOf, present, presentMine, withContext } from './present.ts';

export async function myBin(cart: Cart, seller: Person): Promise<MyBin> {
  return presentMine(cart, await withContext(cart, seller, await liveBinOf(cart, seller.userId)));
}

export async function quoteMyBin(cart: Cart, seller: Person, agentId: string): Promise<Quote> {
  const agent = await cart.agents.get(agentId);
  if (!agent) throw refuse('agentNotFound');
  const { bin, context } = await withContext(cart, seller, await liveBinOf(cart, seller.userId));
  return quote(bin, agent, context);
}

export async function oneBin(cart: Cart, reader: Person, binId: string): Promise<BinView> {
  return present(cart, await withContext(cart, reader, await cart.bins.read(reader, binId)));
}

/** A seller with no bin gets the same refusal, so that asking reveals nothing. */
export async function binOfSeller(cart: Cart, agent: Person, sellerId: string): Promise<BinView> {
  const bin = await liveBinOf(cart, sellerId);
  if (agentIdOf(bin) !== agent.userId) throw refuse('notYours');
  return present(cart, await withContext(cart, agent, bin));
}
