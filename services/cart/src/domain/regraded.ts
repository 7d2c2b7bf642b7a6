import type { Line, RegradedPart } from '@tunlo/contracts/cart/bin';
import { gramsIn } from '@tunlo/contracts/cart/regraded';
import { gramsOf, lineFor, withoutLine } from './lines.ts';

/** The parts, made to add up to a new weight. The latest take the difference. */
export function fitted(parts: readonly RegradedPart[], totalGrams: number): RegradedPart[] {
  let leftGrams = totalGrams;
  return parts.flatMap((part: RegradedPart, index: number): RegradedPart[] => {
    const weightGrams = index === parts.length - 1 ? leftGrams : Math.min(leftGrams, part.weightGrams);
    leftGrams -= weightGrams;
    return weightGrams > 0 ? [{ ...part, weightGrams }] : [];
  });
}

/** Takes a product's goods out of the line that they were regraded into, so that they are paid for once. */
export function takenBack(lines: readonly Line[], productId: string): Line[] {
  return lines.flatMap((line: Line): Line[] => {
    const { regradedIn: parts = [] } = line;
    const leaving = parts.filter((part: RegradedPart): boolean => part.productId === productId);
    if (leaving.length === 0) return [line];
    const weighedGrams = gramsOf(line) - gramsIn(leaving);
    const rest = { ...line, regradedIn: withoutLine(parts, productId), weighedGrams };
    if (weighedGrams > 0) return [{ ...rest, note: rest.regradedIn.length > 0 ? line.note : null }];
    // It held nothing else: either the regrade made it, or its own goods had been turned down or regraded.
    const rejection = { reason: null, regradedTo: null };
    return line.declaredGrams === null ? [] : [{ ...rest, weighedGrams: null, note: null, rejection }];
  });
}

/** For a line that starts afresh: no goods stay counted as it, and none of its own as another. */
export function ungraded(lines: readonly Line[], productId: string): Line[] {
  const parts = lineFor(lines, productId)?.regradedIn ?? [];
  return takenBack(lines, productId).map((line: Line): Line => {
    const part = line.rejection && lineFor(parts, line.productId);
    return part
      ? { ...line, weighedGrams: part.weightGrams + gramsIn(line.regradedIn ?? []), rejection: null }
      : line;
  });
}
