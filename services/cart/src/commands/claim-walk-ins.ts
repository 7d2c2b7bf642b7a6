import { WalkInClaimed } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import type { Limit } from '@tunlo/service-kit/throttle';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { HOUR_MS } from '@tunlo/units/time';
import type { Cart, Input } from '../cart.ts';
import { phoneOf, sellerIdOf } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { phoneFingerprint } from './walk-in-secrets.ts';

export const MOST_WRONG_NUMBERS = 5;

const wrongNumbers: Limit = {
  name: 'claims',
  most: MOST_WRONG_NUMBERS,
  windowMs: HOUR_MS,
  refuse: (minutes) => refuse('tooManyClaims', { minutes }),
};

function provedFingerprint(
  cart: Cart,
  userId: string,
  { phone, phoneProof }: Input<'hasUnclaimedWalkIns'>,
): string {
  const proved = provesPhone(cart.sealer, phoneProof, { userId, phone }, cart.clock.now());
  if (!proved) throw refuse('phoneNotProved').at('code');
  return phoneFingerprint(cart, phone);
}

export function hasUnclaimedWalkIns(
  cart: Cart,
  { userId }: Person,
  proof: Input<'hasUnclaimedWalkIns'>,
): Promise<boolean> {
  return cart.walkIns.anyToClaim(provedFingerprint(cart, userId, proof), userId);
}

/** Numbers are recycled and phones are borrowed, so the proof of a phone is not enough without a receipt. */
export async function claimWalkIns(
  cart: Cart,
  { userId }: Person,
  { phone, phoneProof, number }: Input<'claimWalkIns'>,
): Promise<{ count: number }> {
  const fingerprint = provedFingerprint(cart, userId, { phone, phoneProof });
  async function isTheirs(): Promise<boolean> {
    const bin = await cart.bins.withNumber(number);
    return (
      bin !== null && phoneOf(bin)?.fingerprint === fingerprint && (sellerIdOf(bin) ?? userId) === userId
    );
  }
  const { guess } = cart.throttle;
  if (!(await guess(wrongNumbers, userId, () => guess(wrongNumbers, phone, isTheirs))))
    throw refuse('numberUnknown').at('number');

  return cart.transact(async (transaction: Transaction): Promise<{ count: number }> => {
    if (await cart.isErased(userId)) throw refuseCommonly('signInRequired');
    transaction.invalidate('bin', [userId]);
    const sales = await cart.walkIns.claim(fingerprint, userId);
    for (const sale of sales) transaction.emit(WalkInClaimed, { sale, userId });
    const binIds = sales.map((sale) => sale.binId);
    await cart.deductions.handOver(binIds, userId);
    await cart.disputes.handOver(binIds, userId);
    return { count: sales.length };
  });
}
