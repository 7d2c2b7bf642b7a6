import { isFarAbove } from '@tunlo/contracts/cart/limits';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { MAX_LINE_GRAMS } from '@tunlo/units/weight';
import type { Bin, WaitingBin } from './bin.ts';
import { buyableProduct, gramsOf, type Line, lineFor, lineOf, nameOf, withLine } from './lines.ts';
import { advance, type Happening, happened, type Outcome, outcome } from './outcome.ts';
import type { Scene } from './scene.ts';
import { resubmitted } from './submitting.ts';
import { requireOpen } from './transitions.ts';

export type Weighing = { productId: string; weightGrams: number; confirmed: boolean; reason?: string };
export type Regrading = Weighing & { toProductId: string };

function amend(bin: WaitingBin, changed: Line[], happening: Happening, scene: Scene): Outcome {
  const lines = changed.reduce(withLine<Line>, bin.submission.lines);
  return outcome(advance(bin, 'amend', scene, resubmitted(bin, lines, scene), happening));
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

export function weigh(bin: Bin, weighing: Weighing, scene: Scene): Outcome {
  requireOpen(bin, 'amend', scene);
  const { productId, weightGrams } = weighing;
  const line = requireLine(bin, productId);
  if (line.weighedGrams === weightGrams && !line.rejection) return outcome(bin);
  requireBelievable(line, weighing);
  const [fromGrams, product] = [gramsOf(line), nameOf(line)];
  const happening =
    fromGrams === weightGrams
      ? happened('weighed', { weightGrams }, { product })
      : happened('reweighed', { fromGrams, weightGrams }, { product });
  return amend(bin, [{ ...line, weighedGrams: weightGrams, rejection: null }], happening, scene);
}

export function addLine(bin: Bin, weighing: Weighing, scene: Scene): Outcome {
  requireOpen(bin, 'amend', scene);
  const { productId, weightGrams, reason } = weighing;
  if (lineFor(bin.submission.lines, productId)) return weigh(bin, weighing, scene);
  const product = buyableProduct(scene.products, productId);
  const line = { ...lineOf(product, null, scene.now), weighedGrams: weightGrams, note: reason || null };
  return amend(bin, [line], happened('added', { weightGrams }, { product: nameOf(line), reason }), scene);
}

export function rejectLine(
  bin: Bin,
  rejecting: { productId: string; reason?: string },
  scene: Scene,
): Outcome {
  requireOpen(bin, 'amend', scene);
  const { productId, reason } = rejecting;
  const line = requireLine(bin, productId);
  if (line.rejection) return outcome(bin);
  const rejected = { ...line, rejection: { reason: reason || null, regradedTo: null } };
  return amend(bin, [rejected], happened('rejected', undefined, { product: nameOf(line), reason }), scene);
}

/** A bin has one line for each product, so regraded goods join the line that is there. */
function receiving(bin: WaitingBin, { toProductId, weightGrams, reason }: Regrading, scene: Scene): Line {
  const existing = lineFor(bin.submission.lines, toProductId);
  const line = existing ?? lineOf(buyableProduct(scene.products, toProductId), null, scene.now);
  const weighedGrams = weightGrams + (line.rejection ? 0 : gramsOf(line));
  if (weighedGrams > MAX_LINE_GRAMS) throw refuse('lineTooHeavy', { maxGrams: MAX_LINE_GRAMS });
  return { ...line, weighedGrams, rejection: null, note: reason || null };
}

export function regradeLine(bin: Bin, regrading: Regrading, scene: Scene): Outcome {
  requireOpen(bin, 'amend', scene);
  const { productId, toProductId, weightGrams, reason } = regrading;
  if (toProductId === productId) throw refuse('sameProduct').at('toProductId');
  const line = requireLine(bin, productId);
  if (line.rejection) throw refuse('lineRejected');
  requireBelievable(line, regrading);
  const target = receiving(bin, regrading, scene);
  const rejected = { ...line, rejection: { reason: reason || null, regradedTo: nameOf(target) } };
  const about = { product: nameOf(line), into: nameOf(target), reason };
  return amend(bin, [rejected, target], happened('regraded', { weightGrams }, about), scene);
}
