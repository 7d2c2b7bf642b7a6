import { refuseCommonly } from '@tunlo/contracts/refusal';
import { accountProof } from '@tunlo/contracts/settlement/walk-ins';
import type { Cart, Input } from '../cart.ts';
import type { Transfer } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import type { LoadedBin } from '../queries/present.ts';
import { startWalkIn } from './weigh-walk-in.ts';

/** More users than this have one phone only if someone is at mischief. */
const MOST_OWNERS = 50;

export async function weighForTransfer(
  cart: Cart,
  actor: Person,
  { sealedProof, ...weighing }: Input<'weighWalkInForTransfer'>,
): Promise<LoadedBin> {
  const proof = accountProof.parse(JSON.parse(cart.sealer.open(sealedProof)));
  if (proof.agentId !== actor.userId || proof.expiresAt <= cart.clock.now())
    throw refuseCommonly('forbidden');
  const { phone, accountId, bankName, lastDigits, holder } = proof;
  const ownerIds = [...new Set([...proof.ownerIds, ...(await cart.people.ids({ phone }, MOST_OWNERS))])];
  const transfer: Transfer = {
    accountId,
    bankName,
    lastDigits,
    sealedHolder: cart.sealer.seal(holder),
    ownerIds,
  };
  return startWalkIn(cart, actor, { ...weighing, phone, paying: { transfer, terms: proof } });
}
