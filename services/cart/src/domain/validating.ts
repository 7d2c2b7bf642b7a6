import { BinValidated } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { addMs } from '@tunlo/units/time';
import type { Bin, BinIn, Submission } from './bin.ts';
import { atTodaysPrice, gramsOf, type Line, lineFor, nameOf, totalsOf } from './lines.ts';
import { advance, announce, type Happening, happened, type Outcome, outcome, snapshotOf } from './outcome.ts';
import type { Scene } from './scene.ts';
import { isDone, requireOpen } from './transitions.ts';

type Offer = { cashOffered: boolean };

/** The lines as a validation would price them now: as they were held, or at today's prices once the hold ends. */
export function pricedLines(
  submission: Submission,
  { now, products }: Pick<Scene, 'now' | 'products'>,
): Line[] {
  if (now <= submission.pricesHeldUntil) return submission.lines;
  return submission.lines.map((line: Line): Line => atTodaysPrice(line, products));
}

function priceChanges(held: readonly Line[], lines: readonly Line[]): Happening[] {
  return lines.flatMap((line: Line): Happening[] => {
    const fromKobo = lineFor(held, line.productId)?.koboPerKg ?? line.koboPerKg;
    if (fromKobo === line.koboPerKg) return [];
    return [happened('repriced', { fromKobo, toKobo: line.koboPerKg }, { product: nameOf(line) })];
  });
}

/** To validate a line that was not weighed is to vouch for its declared weight. */
function vouchedFor(line: Line): Line {
  return line.rejection ? line : { ...line, weighedGrams: gramsOf(line) };
}

export function announceValidated(bin: BinIn<'validated'>): Outcome {
  return outcome(
    bin,
    announce(BinValidated, { bin: snapshotOf(bin), cashOffered: bin.validation.cashOffered }),
  );
}

export function validate(bin: Bin, { cashOffered }: Offer, scene: Scene): Outcome {
  if (isDone(bin, 'validate', scene)) return outcome(bin);
  requireOpen(bin, 'validate', scene);
  const { now, terms } = scene;
  const lines = pricedLines(bin.submission, scene).map(vouchedFor);
  const totals = totalsOf(lines);
  if (totals.totalKobo === 0) throw refuse('nothingAccepted');
  const state = {
    status: 'validated',
    submission: { ...bin.submission, lines, firstValidatedAt: bin.submission.firstValidatedAt ?? now },
    validation: { at: now, cashOffered, chase: { whom: 'seller', at: addMs(now, terms.remindAfterMs) } },
  } as const;
  const happenings = [...priceChanges(bin.submission.lines, lines), happened('validated', totals)];
  return announceValidated(advance(bin, 'validate', scene, state, ...happenings));
}

export function offerCash(bin: Bin, { cashOffered }: Offer, scene: Scene): Outcome {
  requireOpen(bin, 'offerCash', scene);
  const { status, submission, validation } = bin;
  if (validation.cashOffered === cashOffered) return outcome(bin);
  const state = { status, submission, validation: { ...validation, cashOffered } };
  const happening = happened(cashOffered ? 'cashOffered' : 'cashWithdrawn');
  return announceValidated(advance(bin, 'offerCash', scene, state, happening));
}
