import { refuseCommonly } from '@tunlo/contracts/refusal';
import { claimOf, type Dialler } from '@tunlo/contracts/ussd';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import type { Cart } from '../cart.ts';
import { phoneFingerprint } from '../commands/walk-in-secrets.ts';
import { type Bin, phoneOf, sellerIdOf } from '../domain/bin.ts';

/** A dialler whose proof has been checked. */
export type Seller = { userId: string | null; phoneFingerprint: string };

export function proved(cart: Cart, dialler: Dialler): Seller {
  if (!provesPhone(cart.sealer, dialler.proof, claimOf(dialler), cart.clock.now()))
    throw refuseCommonly('signInRequired');
  return { userId: dialler.userId, phoneFingerprint: phoneFingerprint(cart, dialler.phone) };
}

/** A SIM with no PIN is too little to act for an agent. */
export async function asSeller(cart: Cart, dialler: Dialler): Promise<Seller> {
  const seller = proved(cart, dialler);
  if (seller.userId && (await cart.agents.get(seller.userId))) throw refuseCommonly('forbidden');
  return seller;
}

/** A walk-in's sale that has been claimed is its claimant's, whoever has the number now. */
export function owns({ userId, phoneFingerprint }: Seller, bin: Bin): boolean {
  const sellerId = sellerIdOf(bin);
  return sellerId ? sellerId === userId : phoneOf(bin)?.fingerprint === phoneFingerprint;
}

export function screenId(
  { sealer }: Cart,
  { dialler, sessionId, step }: { dialler: Dialler; sessionId: string; step: number },
): string {
  return sealer.fingerprint(`ussd-screen:${dialler.phone}:${step}:${sessionId}`);
}
