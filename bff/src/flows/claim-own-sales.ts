import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Services } from '../services.ts';

/** Whether walk-in sales from the caller's proved phone are still to be claimed. */
export async function hasSalesToClaim({ auth, cart }: Services): Promise<boolean> {
  const proof = await auth.ownPhoneProof();
  return proof !== null && cart.hasUnclaimedWalkIns(proof);
}

/** The phone is proved already, so this takes a receipt number and no further code. */
export async function claimOwnSales({ auth, cart }: Services, number: string): Promise<{ count: number }> {
  const proof = await auth.ownPhoneProof();
  if (!proof) throw refuse('phoneNotProved');
  return cart.claimWalkIns({ ...proof, number });
}
