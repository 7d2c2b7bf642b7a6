import type { LineView } from '@tunlo/contracts/cart/views';

/** The lines that count: all but those that the agent rejected. */
export function acceptedLines(bin: { lines: LineView[] }): LineView[] {
  return bin.lines.filter((line) => line.rejection === null);
}
