import type { Line } from '@tunlo/contracts/cart/bin';
import { isFarAbove } from '@tunlo/contracts/cart/limits';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { addedGrams, isAllRegraded } from '@tunlo/contracts/cart/regraded';
import { MAX_LINE_GRAMS } from '@tunlo/units/weight';
import type { Bin, WaitingBin } from './bin.ts';
import type { BinContext } from './context.ts';
import { advance, type Decision, decision, type NewEntry, timelineEntry } from './decision.ts';
import { buyableProduct, gramsOf, lineFor, lineOf, nameOf, withLine, withoutLine } from './lines.ts';
import { fitted, takenBack } from './regraded.ts';
import { resubmitted } from './submitting.ts';
import { requireOpen } from './transitions.ts';

export type Weighing = { productId: string; weightGrams: number; confirmed: boolean; reason?: string };
export type Regrading = Weighing & { toProductId: string };

function amend(bin: WaitingBin, lines: Line[], entry: NewEntry, context: BinContext): Decision {
  return decision(advance(bin, 'amend', context, resubmitted(bin, lines, context), entry));
}

function newLine({ submission }: WaitingBin, productId: string, { products, now }: BinContext): Line {
  return lineOf(buyableProduct(products, productId), submission.priceState, null, now);
}

function requireLine(bin: WaitingBin, productId: string): Line {
  const line = lineFor(bin.submission.lines, productId);
  if (!line) throw refuse('lineNotFound');
  return line;
}

function requireBelievable({ declaredGrams }: Line, { weightGrams, confirmed }: Weighing): void {
  if (confirmed || declaredGrams === null || !isFarAbove(weightGrams, declaredGrams)) return;
  throw refuse('confirmWeight', { weighedGrams: weightGrams, declaredGrams });
}

function withinLimit(grams: number): number {
  if (grams > MAX_LINE_GRAMS) throw refuse('lineTooHeavy', { maxGrams: MAX_LINE_GRAMS });
  return grams;
}

/** The weight given is of the line's own goods. What was regraded into it stays on top. */
export function weigh(bin: Bin, weighing: Weighing, context: BinContext): Decision {
  requireOpen(bin, 'amend', context);
  const { productId } = weighing;
  const line = requireLine(bin, productId);
  const weightGrams = withinLimit(weighing.weightGrams + addedGrams(line));
  if (line.weighedGrams === weightGrams && !line.rejection) return decision(bin);
  requireBelievable(line, weighing);
  const [fromGrams, product] = [gramsOf(line), nameOf(line)];
  const entry =
    fromGrams === weightGrams
      ? timelineEntry('weighed', { weightGrams }, { product })
      : timelineEntry('reweighed', { fromGrams, weightGrams }, { product });
  const corrected = isAllRegraded(line) && { regradedIn: fitted(line.regradedIn ?? [], weightGrams) };
  const weighed = { ...line, ...corrected, weighedGrams: weightGrams, rejection: null };
  const { lines } = bin.submission;
  const others = line.rejection && !corrected ? takenBack(lines, productId) : lines;
  return amend(bin, withLine(others, weighed), entry, context);
}

/** A line that holds only regraded goods keeps them, and gains these as its own. Any other is weighed again. */
export function addLine(bin: Bin, weighing: Weighing, context: BinContext): Decision {
  requireOpen(bin, 'amend', context);
  const { productId, weightGrams, reason } = weighing;
  const existing = lineFor(bin.submission.lines, productId);
  if (existing && (existing.rejection || !isAllRegraded(existing))) return weigh(bin, weighing, context);
  const line = existing ?? newLine(bin, productId, context);
  const weighedGrams = withinLimit(weightGrams + (line.weighedGrams ?? 0));
  return amend(
    bin,
    withLine(bin.submission.lines, { ...line, weighedGrams, note: reason || null }),
    timelineEntry('added', { weightGrams }, { product: nameOf(line), reason }),
    context,
  );
}

export function rejectLine(
  bin: Bin,
  rejecting: { productId: string; reason?: string },
  context: BinContext,
): Decision {
  requireOpen(bin, 'amend', context);
  const { productId, reason } = rejecting;
  const line = requireLine(bin, productId);
  if (line.rejection) return decision(bin);
  const rejected = { ...line, rejection: { reason: reason || null, regradedTo: null } };
  return amend(
    bin,
    withLine(bin.submission.lines, rejected),
    timelineEntry('rejected', undefined, { product: nameOf(line), reason }),
    context,
  );
}

/** A bin has one line for each product, so regraded goods join the line that is there. */
function receiving(bin: WaitingBin, source: Line, regrading: Regrading, context: BinContext): Line {
  const { toProductId, weightGrams, reason } = regrading;
  const existing = lineFor(bin.submission.lines, toProductId);
  const line = existing ?? newLine(bin, toProductId, context);
  const weighedGrams = withinLimit(weightGrams + (line.rejection ? 0 : gramsOf(line)));
  const { regradedIn: carried = [] } = source;
  const own = isAllRegraded(source) ? [] : [{ ...nameOf(source), weightGrams }];
  const moved = withoutLine(fitted([...carried, ...own], weightGrams), toProductId);
  const regradedIn = [...((!line.rejection && line.regradedIn) || []), ...moved];
  return { ...line, weighedGrams, regradedIn, rejection: null, note: reason || null };
}

export function regradeLine(bin: Bin, regrading: Regrading, context: BinContext): Decision {
  requireOpen(bin, 'amend', context);
  const { productId, toProductId, weightGrams, reason } = regrading;
  if (toProductId === productId) throw refuse('sameProduct').at('toProductId');
  const line = requireLine(bin, productId);
  if (line.rejection) throw refuse('lineRejected');
  requireBelievable(line, { ...regrading, weightGrams: weightGrams - addedGrams(line) });
  const target = receiving(bin, line, regrading, context);
  const rejection = { reason: reason || null, regradedTo: nameOf(target) };
  const lines = [{ ...line, regradedIn: [], rejection }, target].reduce(withLine<Line>, bin.submission.lines);
  const about = { product: nameOf(line), into: nameOf(target), reason };
  return amend(bin, lines, timelineEntry('regraded', { weightGrams }, about), context);
}
