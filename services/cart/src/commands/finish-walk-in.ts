import { refuse } from '@tunlo/contracts/cart/refusals';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { Cart, Input } from '../cart.ts';
import { type Bin, isSold } from '../domain/bin.ts';
import type { BinContext, Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { requireOpen } from '../domain/transitions.ts';
import { sellWalkIn } from '../domain/walk-in.ts';
import { triesLeft } from '../domain/walk-in-code.ts';
import { contextOf, type LoadedBin } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';
import { retryOnConflict } from './save.ts';
import { drawSaleNumber } from './sell-bin.ts';
import { codeFingerprint } from './walk-in-secrets.ts';

export async function buyWalkIn(cart: Cart, actor: Person, input: Input<'sellWalkIn'>): Promise<LoadedBin> {
  const agent = await cart.agents.get(actor.userId);
  if (!agent) throw refuse('agentsOnly');
  const fingerprint = input.code === null ? null : codeFingerprint(cart, input.binId, input.code);
  const loaded = await changeBin(
    cart,
    actor,
    input,
    (bin: Bin, context: BinContext): Decision =>
      sellWalkIn(bin, { number: drawSaleNumber(), agent, fingerprint }, context),
  );
  if (isSold(loaded.bin)) return loaded;
  const left = triesLeft(loaded.bin);
  throw (left > 0 ? refuse('codeWrong', { triesLeft: left }) : refuse('codeTriesSpent')).at('code');
}

export async function discardWalkIn(cart: Cart, actor: Person, binId: string): Promise<null> {
  try {
    await retryOnConflict(async (): Promise<void> => {
      const bin = await cart.bins.load(actor, binId);
      requireOpen(bin, 'discard', await contextOf(cart, actor, []));
      await cart.bins.remove(bin);
    });
  } catch (error) {
    // It is gone, which is what was asked.
    if (!isRefusal(error, 'notFound')) throw error;
  }
  cart.invalidate('bin', [actor.userId]);
  return null;
}
