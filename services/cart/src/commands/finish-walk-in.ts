import { refuse } from '@tunlo/contracts/cart/refusals';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import { type Bin, isSold } from '../domain/bin.ts';
import type { BinContext, Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { requireAllowance, sellWalkIn } from '../domain/walk-in.ts';
import { isLockedOut, triesLeft } from '../domain/walk-in-code.ts';
import { noCodeAllowance } from '../queries/no-code.ts';
import type { LoadedBin } from '../queries/present.ts';
import { changeBin, type Save } from './change-bin.ts';
import { discard } from './discard-walk-in.ts';
import { save, saveIn } from './save.ts';
import { drawSaleNumber } from './sell-bin.ts';
import { codeFingerprint } from './walk-in-secrets.ts';

type Attempt = Input<'sellWalkIn'>;

/** The last wrong code ends the bin. A sale with no code is counted against the day in the write that makes it. */
function saving(agentId: string): Save {
  return (cart: Cart, before: Bin, decision: Decision): Promise<void> => {
    const { bin } = decision;
    if (isLockedOut(bin)) {
      return cart.transact(async (transaction: Transaction): Promise<void> => {
        await discard(transaction, cart, before);
        await cart.lockOuts.add(before.id, agentId);
      });
    }
    const onAgentsWord = bin.seller.kind === 'walkIn' && bin.seller.noCode !== null;
    if (!onAgentsWord || isSold(before) || !isSold(bin)) return save(cart, before, decision);
    return cart.transact(async (transaction: Transaction): Promise<void> => {
      await cart.traders.lock(agentId);
      const allowance = await noCodeAllowance(cart, agentId, bin.sale.soldAt);
      // Saved first, so that a repeat which lost a race finds the sale, and is not refused for its own sum.
      await saveIn(transaction, cart, before, decision);
      requireAllowance(bin.sale.totalKobo, allowance);
    });
  };
}

async function tryCode(cart: Cart, actor: Person, input: Attempt): Promise<LoadedBin> {
  const agent = await cart.agents.get(actor.userId);
  if (!agent) throw refuse('agentsOnly');
  const fingerprint = input.code === null ? null : codeFingerprint(cart, input.binId, input.code);
  const decide = (bin: Bin, context: BinContext): Decision =>
    sellWalkIn(bin, { number: drawSaleNumber(), agent, fingerprint }, context);
  try {
    return await changeBin(cart, actor, input, decide, saving(agent.id));
  } catch (error) {
    const lockedOut = isRefusal(error, 'notFound') && (await cart.lockOuts.has(input.binId, agent.id));
    throw lockedOut ? refuse('codeTriesSpent') : error;
  }
}

export async function buyWalkIn(cart: Cart, actor: Person, input: Attempt): Promise<LoadedBin> {
  const loaded = await tryCode(cart, actor, input);
  if (isSold(loaded.bin)) return loaded;
  const left = triesLeft(loaded.bin);
  throw (left > 0 ? refuse('codeWrong', { triesLeft: left }) : refuse('codeTriesSpent')).at('code');
}
