import type { Caller } from '@tunlo/contracts/caller';
import type { DispatchLine, Quote } from '@tunlo/contracts/settlement/selling';
import type { DispatchRequest } from '@tunlo/contracts/settlement/selling-api';
import { worthKobo } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Context } from '../../context.ts';
import { staffBound } from '../../queries/approvals.ts';
import { totalsOf } from '../domain/invoice.ts';
import { priceDoubts } from '../domain/price-doubts.ts';
import { type CostedItem, costOf, countsForKobo } from './cost-of.ts';
import { requireBuyer } from './invoices.ts';

export function lineOf(item: CostedItem<DispatchRequest['items'][number]>): DispatchLine {
  const { productId, names, weightGrams, koboPerKg, valueKobo: costKobo } = item;
  return {
    productId,
    name: names.en,
    weightGrams,
    koboPerKg,
    netKobo: worthKobo(weightGrams, koboPerKg),
    costKobo,
  };
}

/** A dispatch as it would be now. It refuses what could not be dispatched. */
export async function priceDispatch(
  context: Context,
  { depotId, buyerId, items }: DispatchRequest,
): Promise<Omit<Quote, 'wouldWait'> & { countsKobo: number }> {
  const { depots, dispatches, business } = context.store;
  const buyer = await requireBuyer(context, buyerId);
  const depot = await depots.named(depotId);
  const costed = await costOf(context, depotId, items);
  const lines = costed.map(lineOf);
  const { name, address, vatBasisPoints } = await business.get();
  const doubts: Phrase[] = [];
  for (const line of lines) doubts.push(...priceDoubts(line, await dispatches.lastPrice(line.productId)));
  for (const { holding, names } of costed)
    if (holding.isOpening) doubts.push(phrase('settlement.selling.notCounted', { name: names.en }));
  if (name === '' || address === '') doubts.push(phrase('settlement.selling.businessUnnamed'));
  const totals = totalsOf(lines, vatBasisPoints);
  return {
    ...totals,
    buyerName: buyer.name,
    depotName: depot.name,
    lines: lines.map((line) => ({ ...line, marginKobo: line.netKobo - line.costKobo })),
    marginKobo: totals.netKobo - totals.costKobo,
    doubts,
    countsKobo: countsForKobo(costed),
  };
}

export async function quoteDispatch(
  context: Context,
  request: DispatchRequest,
  caller: Caller,
): Promise<Quote> {
  await context.store.depots.workplace(caller, request.depotId);
  const { countsKobo, ...quote } = await priceDispatch(context, request);
  const { boundKobo, usedKobo } = await staffBound(context, caller.userId);
  return { ...quote, wouldWait: boundKobo !== null && countsKobo > Math.max(0, boundKobo - usedKobo) };
}
