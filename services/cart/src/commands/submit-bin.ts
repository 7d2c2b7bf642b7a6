import { refuse } from '@tunlo/contracts/cart/refusals';
import { newId } from '@tunlo/service-kit/ids';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart, Input } from '../cart.ts';
import type { Bin } from '../domain/bin.ts';
import type { BinContext, Person } from '../domain/context.ts';
import { submit } from '../domain/submitting.ts';
import type { LoadedBin } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';

export async function submitBin(cart: Cart, seller: Person, input: Input<'submit'>): Promise<LoadedBin> {
  const agent = await waitBriefly(() => cart.agents.get(input.agentId));
  if (!agent) throw refuse('agentNotFound');
  return changeBin(cart, seller, input, (bin: Bin, context: BinContext) =>
    submit(bin, { submissionId: newId(), agent }, context),
  );
}
