import { refuse } from '@tunlo/contracts/cart/refusals';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart, Input } from '../cart.ts';
import type { Bin } from '../domain/bin.ts';
import type { BinContext, Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { submit } from '../domain/submitting.ts';
import type { LoadedBin } from '../queries/present.ts';
import { changeBin, type Save } from './change-bin.ts';
import { isTrading } from './close-account.ts';
import { askingOf, rememberDoor } from './collections.ts';
import { save, saveIn } from './save.ts';

/** Only a first submission is new trade. Once a bin waits, neither of its people can begin to close. */
function unlessClosing(sellerId: string, agentId: string): Save {
  return (cart: Cart, before: Bin, decision: Decision): Promise<void> => {
    if (before.status !== 'open') return save(cart, before, decision);
    return cart.transact(async (transaction: Transaction): Promise<void> => {
      if (!(await isTrading(cart, agentId))) throw refuse('agentNotBuying');
      if (!(await isTrading(cart, sellerId))) throw refuse('youAreClosing');
      await saveIn(transaction, cart, before, decision);
      await rememberDoor(cart, decision.bin);
    });
  };
}

export async function submitBin(cart: Cart, seller: Person, input: Input<'submit'>): Promise<LoadedBin> {
  const agent = await waitBriefly(() => cart.agents.get(input.agentId));
  if (!agent) throw refuse('agentNotFound');
  const asking = await askingOf(cart, seller, input.collection);
  const decide = (bin: Bin, context: BinContext): Decision =>
    submit(bin, { submissionId: newId(), agent, seenPrices: input.seenPrices, asking }, context);
  return changeBin(cart, seller, input, decide, unlessClosing(seller.userId, agent.id));
}
