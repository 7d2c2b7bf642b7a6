import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import { type Bin, collectionOf, sellerIdOf } from '../domain/bin.ts';
import { arrange } from '../domain/collection/arranging.ts';
import { writeSpot } from '../domain/collection/spot.ts';
import { type Asking, slotOf } from '../domain/collection/terms.ts';
import type { BinContext, Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import type { LoadedBin } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';
import { saveIn } from './save.ts';

export async function askingOf(
  { doors, sealer }: Cart,
  seller: Person,
  request: Input<'submit'>['collection'],
): Promise<Asking | undefined> {
  if (!request) return undefined;
  const sellerMissed = (await doors.get(seller.userId))?.sellerMissed ?? 0;
  const spot = writeSpot(request);
  const isSameSpot = (sealedSpot: string): boolean => sealer.open(sealedSpot) === spot;
  return { ...slotOf(request), lga: request.lga, sealedSpot: sealer.seal(spot), isSameSpot, sellerMissed };
}

/** Call it in the transaction that saves the bin. */
export async function rememberDoor({ doors }: Cart, bin: Bin): Promise<void> {
  const [id, collection] = [sellerIdOf(bin), collectionOf(bin)];
  if (!id || !collection?.sealedSpot) return;
  const { state, lga, sealedSpot, sellerMissed } = collection;
  await doors.save({ id, state, lga, sealedSpot, sellerMissed });
}

function saveWithDoor(cart: Cart, before: Bin, decision: Decision): Promise<void> {
  return cart.transact(async (transaction: Transaction): Promise<void> => {
    await saveIn(transaction, cart, before, decision);
    if (decision.events.length > 0) await rememberDoor(cart, decision.bin);
  });
}

export function arrangeCollection(cart: Cart, actor: Person, input: Input<'arrange'>): Promise<LoadedBin> {
  const decide = (bin: Bin, context: BinContext): Decision => arrange(bin, input, context);
  return changeBin(cart, actor, input, decide, saveWithDoor);
}
