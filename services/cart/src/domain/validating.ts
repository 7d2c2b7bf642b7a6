import type { Line } from '@tunlo/contracts/cart/bin';
import { BinValidated } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { domainEvent } from '@tunlo/contracts/event';
import { addMs } from '@tunlo/units/time';
import type { Bin, BinIn, Submission } from './bin.ts';
import type { BinContext } from './context.ts';
import { advance, type Decision, decision, type NewEntry, snapshotOf, timelineEntry } from './decision.ts';
import { atTodaysPrice, gramsOf, lineFor, nameOf, totalsOf } from './lines.ts';
import { isDone, requireOpen } from './transitions.ts';

type Offer = { cashOffered: boolean };

/** The lines as a validation would price them now: as they were held, or at today's prices once the hold ends. */
export function pricedLines(
  submission: Submission,
  { now, products }: Pick<BinContext, 'now' | 'products'>,
): Line[] {
  if (now <= submission.pricesHeldUntil) return submission.lines;
  return submission.lines.map((line: Line): Line => atTodaysPrice(line, products, submission.priceState));
}

function priceChanges(held: readonly Line[], lines: readonly Line[]): NewEntry[] {
  return lines.flatMap((line: Line): NewEntry[] => {
    const fromKobo = lineFor(held, line.productId)?.koboPerKg ?? line.koboPerKg;
    if (fromKobo === line.koboPerKg) return [];
    return [timelineEntry('repriced', { fromKobo, toKobo: line.koboPerKg }, { product: nameOf(line) })];
  });
}

/** To validate a line that was not weighed is to vouch for its declared weight. */
function vouchedFor(line: Line): Line {
  return line.rejection ? line : { ...line, weighedGrams: gramsOf(line) };
}

export function withValidatedEvent(bin: BinIn<'validated'>): Decision {
  return decision(
    bin,
    domainEvent(BinValidated, { bin: snapshotOf(bin), cashOffered: bin.validation.cashOffered }),
  );
}

export function validate(bin: Bin, { cashOffered }: Offer, context: BinContext): Decision {
  if (isDone(bin, 'validate', context)) return decision(bin);
  requireOpen(bin, 'validate', context);
  const { now, terms } = context;
  const lines = pricedLines(bin.submission, context).map(vouchedFor);
  const totals = totalsOf(lines);
  if (totals.totalKobo === 0) throw refuse('nothingAccepted');
  const state = {
    status: 'validated',
    submission: { ...bin.submission, lines, firstValidatedAt: bin.submission.firstValidatedAt ?? now },
    validation: { at: now, cashOffered, chase: { whom: 'seller', at: addMs(now, terms.remindAfterMs) } },
  } as const;
  const newEntries = [...priceChanges(bin.submission.lines, lines), timelineEntry('validated', totals)];
  return withValidatedEvent(advance(bin, 'validate', context, state, ...newEntries));
}

export function offerCash(bin: Bin, { cashOffered }: Offer, context: BinContext): Decision {
  requireOpen(bin, 'offerCash', context);
  const { status, submission, validation } = bin;
  if (validation.cashOffered === cashOffered) return decision(bin);
  const state = { status, submission, validation: { ...validation, cashOffered } };
  const entry = timelineEntry(cashOffered ? 'cashOffered' : 'cashWithdrawn');
  return withValidatedEvent(advance(bin, 'offerCash', context, state, entry));
}
