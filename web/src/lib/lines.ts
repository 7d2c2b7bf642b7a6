import type { BinSummary, LineView } from '@tunlo/contracts/cart/views';

/** The lines that count: all but those that the agent rejected. */
export function acceptedLines(bin: { lines: LineView[] }): LineView[] {
  return bin.lines.filter((line) => line.rejection === null);
}

/** Whether the seller is waiting for the agent to come, rather than carrying the goods there. */
export function isToBeCollected({ collection }: Pick<BinSummary, 'collection'>): boolean {
  return collection !== undefined && collection.status !== 'cancelled';
}
