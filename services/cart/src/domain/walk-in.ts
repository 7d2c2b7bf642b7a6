import { refuse } from '@tunlo/contracts/cart/refusals';
import { addMs } from '@tunlo/units/time';
import { type Bin, newBin } from './bin.ts';
import { buyableProduct, type Line, lineOf, type Quantity, totalsOf, withLine } from './lines.ts';
import { happened, type Outcome } from './outcome.ts';
import type { Scene } from './scene.ts';
import { type Selling, sell } from './selling.ts';
import { type Submitting, startSubmission } from './submitting.ts';
import { announceValidated } from './validating.ts';

export type WalkIn = Submitting & { binId: string; phone: string | null; weighed: readonly Quantity[] };

/** Someone with no account declares nothing: their bin begins on the agent's scale, validated and for cash. */
export function weighWalkIn(walkIn: WalkIn, scene: Scene): Outcome {
  const { actor, now, products, terms } = scene;
  if (actor === 'system' || actor.userId !== walkIn.agent.id) throw refuse('notYourStep');
  const lines = walkIn.weighed
    .map(({ productId, weightGrams }: Quantity): Line => {
      return { ...lineOf(buyableProduct(products, productId), null, now), weighedGrams: weightGrams };
    })
    .reduce(withLine<Line>, []);
  const blank = newBin(walkIn.binId, { kind: 'walkIn', phone: walkIn.phone }, now);
  const submission = { ...startSubmission(blank, walkIn, lines, scene), firstValidatedAt: now };
  const totals = totalsOf(lines);
  if (totals.totalKobo === 0) throw refuse('nothingAccepted');
  const { returned: _, ...identity } = blank;
  return announceValidated({
    ...identity,
    version: 1,
    revision: 1,
    timeline: [{ revision: 1, at: now, by: 'agent', ...happened('validated', totals) }],
    status: 'validated',
    submission,
    validation: {
      at: now,
      cashOffered: true,
      chase: { whom: 'operator', at: addMs(now, terms.alertAfterMs) },
    },
  });
}

/** The caller has checked the seller's code. */
export function sellWalkIn(bin: Bin, selling: Pick<Selling, 'number' | 'agent'>, scene: Scene): Outcome {
  return sell(bin, { ...selling, payment: { method: 'cash' }, account: null }, scene, 'sellWalkIn');
}
