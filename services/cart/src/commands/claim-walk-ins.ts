import { refuse } from '@tunlo/contracts/cart/refusals';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import { phoneOf, sellerIdOf } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { giveBack, type HourlyLimit, spend } from './limits.ts';
import { phoneFingerprint } from './walk-in-secrets.ts';

export const MOST_WRONG_NUMBERS = 5;

function limitOn(subject: string): HourlyLimit {
  return { key: `claims:${subject}`, most: MOST_WRONG_NUMBERS, refusal: 'tooManyClaims' };
}

/** Numbers are recycled and phones are borrowed, so the proof of a phone is not enough without a receipt. */
export async function claimWalkIns(
  cart: Cart,
  { userId }: Person,
  { phone, phoneProof, number }: Input<'claimWalkIns'>,
): Promise<{ count: number }> {
  const proved = provesPhone(cart.sealer, phoneProof, { userId, phone }, cart.clock.now());
  if (!proved) throw refuse('phoneNotProved').at('code');

  // A number counts as wrong until it is known not to be, so guesses made at once cannot outrun the count.
  const fingerprint = phoneFingerprint(cart, phone);
  const limits = [limitOn(userId), limitOn(fingerprint)];
  await spend(cart, limits);
  const bin = await cart.bins.withNumber(number);
  if (!bin || phoneOf(bin)?.fingerprint !== fingerprint || (sellerIdOf(bin) ?? userId) !== userId) {
    throw refuse('numberUnknown').at('number');
  }
  await giveBack(cart, limits);

  return cart.transact(async (transaction: Transaction): Promise<{ count: number }> => {
    if (await cart.isErased(userId)) throw refuseCommonly('signInRequired');
    transaction.invalidate('bin', [userId]);
    return { count: await cart.walkIns.claim(fingerprint, userId) };
  });
}
