import type { Quantity } from '@tunlo/contracts/settlement/stock';
import type { Intake } from './intake.ts';
import type { Movement } from './movement.ts';
import { type Holding, isNothing, NOTHING, totalOf } from './stock.ts';

/** What has happened to a holding since a receipt. */
export type Since = {
  /** Nothing has left, and nothing has come after a count: the receipt is still whole in the average. */
  isIntact: boolean;
  isCounted: boolean;
  /** The differences that counts have booked. */
  found: Quantity;
};

export const JUST_ARRIVED: Since = { isIntact: true, isCounted: false, found: NOTHING };

/** `later` are the holding's movements after the receipt, oldest first. */
export function sinceReceipt(
  { id, receivedAt }: Pick<Intake, 'id' | 'receivedAt'>,
  { countedAt }: Pick<Holding, 'countedAt'>,
  later: readonly Movement[],
): Since {
  const cancelled = new Set(later.filter(({ isReturn }) => isReturn).map(({ sourceId }) => sourceId));
  const others = later.filter(({ sourceId }) => sourceId !== id && !cancelled.has(sourceId));
  const counts = others.filter(({ kind }) => kind === 'count');
  const firstCount = counts.find((count) => !isNothing(count));
  // `gone` is another load's correction, which the stock did not take at that load's price.
  const hasLeft = others.some(({ kind }) => kind === 'dispatch' || kind === 'moveOut' || kind === 'gone');
  const hasCome = firstCount && others.some(({ kind, at }) => kind !== 'count' && at > firstCount.at);
  const isCounted = countedAt !== null && countedAt > receivedAt;
  return { isIntact: !hasLeft && !hasCome, isCounted, found: totalOf(counts) };
}

/** Whether corrections among a dispatch's `later` movements have changed the cost of goods for loads that came before it. */
export function isRecosted(later: readonly Movement[]): boolean {
  const newer = new Set(later.filter(({ kind }) => kind === 'receipt').map(({ sourceId }) => sourceId));
  return !isNothing(totalOf(later.filter(({ kind, sourceId }) => kind === 'gone' && !newer.has(sourceId))));
}
