import type { BinRole } from '@tunlo/contracts/cart/bin';
import { type CollectionView, type Side, sides } from '@tunlo/contracts/cart/collection';
import type { Instant } from '@tunlo/units/time';
import { type Bin, collectionOf, isSold } from '../bin.ts';
import { movesShown } from './arranging.ts';
import { readSpot } from './spot.ts';

export function collectionView(
  bin: Bin,
  roles: readonly BinRole[],
  { now, unseal }: { now: Instant; unseal(sealed: string): string },
): CollectionView | undefined {
  const collection = collectionOf(bin);
  if (!collection) return undefined;
  const { sealedSpot, missedByBoth: _, askedFor: __, acceptedLate: ___, ...shown } = collection;
  const side = sides.find((each: Side): boolean => roles.includes(each)) ?? null;
  return {
    ...shown,
    ...(side && sealedSpot && !isSold(bin)
      ? readSpot(unseal(sealedSpot))
      : { address: null, location: null }),
    status: isSold(bin) ? 'done' : shown.status,
    side,
    moves: side && bin.status === 'submitted' ? movesShown(collection, side, now) : [],
  };
}
