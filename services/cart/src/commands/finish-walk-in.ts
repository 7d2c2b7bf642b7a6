import { refuse } from '@tunlo/contracts/cart/refusals';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { Cart, Input } from '../cart.ts';
import { type Bin, isSold } from '../domain/bin.ts';
import type { Outcome } from '../domain/outcome.ts';
import type { Person, Scene } from '../domain/scene.ts';
import { requireOpen } from '../domain/transitions.ts';
import { sellWalkIn } from '../domain/walk-in.ts';
import { triesLeft } from '../domain/walk-in-code.ts';
import { type Seen, sceneOf } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';
import { untilWon } from './commit.ts';
import { drawSaleNumber } from './sell-bin.ts';
import { codeFingerprint } from './walk-in-secrets.ts';

export async function buyWalkIn(cart: Cart, actor: Person, input: Input<'sellWalkIn'>): Promise<Seen> {
  const agent = await cart.agents.get(actor.userId);
  if (!agent) throw refuse('agentsOnly');
  const fingerprint = input.code === null ? null : codeFingerprint(cart, input.binId, input.code);
  const seen = await changeBin(
    cart,
    actor,
    input,
    (bin: Bin, scene: Scene): Outcome =>
      sellWalkIn(bin, { number: drawSaleNumber(), agent, fingerprint }, scene),
  );
  if (isSold(seen.bin)) return seen;
  const left = triesLeft(seen.bin);
  throw (left > 0 ? refuse('codeWrong', { triesLeft: left }) : refuse('codeTriesSpent')).at('code');
}

export async function discardWalkIn(cart: Cart, actor: Person, binId: string): Promise<null> {
  try {
    await untilWon(async (): Promise<void> => {
      const bin = await cart.bins.load(actor, binId);
      requireOpen(bin, 'discard', await sceneOf(cart, actor, []));
      await cart.bins.remove(bin);
    });
  } catch (error) {
    // It is gone, which is what was asked.
    if (!isRefusal(error, 'notFound')) throw error;
  }
  cart.nudge('bin', [actor.userId]);
  return null;
}
