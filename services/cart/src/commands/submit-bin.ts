import { refuse } from '@tunlo/contracts/cart/refusals';
import { newId } from '@tunlo/service-kit/ids';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Cart, Input } from '../cart.ts';
import type { Bin } from '../domain/bin.ts';
import type { Outcome } from '../domain/outcome.ts';
import type { Person, Scene } from '../domain/scene.ts';
import { submit } from '../domain/submitting.ts';
import type { Seen } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';

export function submitBin(cart: Cart, seller: Person, input: Input<'submit'>): Promise<Seen> {
  return changeBin(cart, seller, input, async (bin: Bin, scene: Scene): Promise<Outcome> => {
    const agent = await waitBriefly(() => cart.agents.get(input.agentId));
    if (!agent) throw refuse('agentNotFound');
    return submit(bin, { submissionId: newId(), agent }, scene);
  });
}
