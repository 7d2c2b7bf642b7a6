import type { Sale } from '@tunlo/contracts/cart/sale';
import { instant, names, wholeNumber } from '@tunlo/contracts/event-fields';
import type { TracedLoad, TraceView } from '@tunlo/contracts/settlement/stock';
import { shareOf, sumOf } from '@tunlo/units/money';
import { lagosMonth } from '@tunlo/units/time';
import * as z from 'zod';
import type { Intake, IntakeLine } from './intake.ts';
import { gramsOf, portionSchema } from './lots.ts';
import { split } from './stock.ts';

/** What a dispatch drew on. Its id is the token in its public link. */
export const traceSchema = z.object({
  id: z.string(),
  dispatchId: z.string(),
  invoiceNumber: wholeNumber,
  depotId: z.string(),
  at: instant,
  lines: z.array(
    z.object({
      productId: z.string(),
      names,
      weightGrams: wholeNumber,
      drawn: z.array(portionSchema),
      freeGrams: wholeNumber.optional(),
    }),
  ),
  /** Its goods went back into their lots, so it has no lines. */
  cancelledAt: instant.optional(),
});
export type Trace = z.infer<typeof traceSchema>;

export type TracedSale = Sale & { claimedBy?: string };

/** One sale's part in one material of a dispatch. */
export type Share = { intake: Intake; sale: TracedSale; line: Trace['lines'][number]; weightGrams: number };

/** Where a correction found that more was drawn on a load than it brought, every draw is credited with less. Counts need no credit. */
function arrivedOf(drawnGrams: number, line: IntakeLine): number {
  const { weightGrams, goneGrams, counted, borrowed, lostGrams } = line;
  const overdrawnGrams = goneGrams - counted.weightGrams + gramsOf(borrowed) - lostGrams;
  if (overdrawnGrams <= 0) return drawnGrams;
  return shareOf(drawnGrams, weightGrams, weightGrams + overdrawnGrams);
}

/** Shares what was drawn on each load among that load's sales, by the weight that each had of the material. */
export function allocate(
  { lines }: Trace,
  intakes: readonly Intake[],
  sales: readonly TracedSale[],
): Share[] {
  const intakeWith = new Map(intakes.map((intake) => [intake.id, intake]));
  const saleWith = new Map(sales.map((sale) => [sale.binId, sale]));
  return lines.flatMap((line) =>
    line.drawn.flatMap(({ loadId, weightGrams }): Share[] => {
      const isOfLine = ({ productId }: { productId: string }): boolean => productId === line.productId;
      const intake = loadId === null ? undefined : intakeWith.get(loadId);
      const received = intake?.lines.find(isOfLine);
      if (!intake || !received) return [];
      const own = intake.binIds.toSorted().flatMap((binId) => saleWith.get(binId) ?? []);
      const parts = split(
        arrivedOf(weightGrams, received),
        own.map((sale) => sumOf(sale.lines.filter(isOfLine), (sold) => sold.weightGrams)),
      );
      return own
        .map((sale, index) => ({ intake, sale, line, weightGrams: parts[index] ?? 0 }))
        .filter((share) => share.weightGrams > 0);
    }),
  );
}

const sellerOf = ({ seller, claimedBy, binId }: TracedSale): string =>
  seller.kind === 'user' ? seller.id : (claimedBy ?? binId);

export function summarise(
  { lines }: Trace,
  shares: readonly Share[],
): Pick<TraceView, 'weightGrams' | 'materials' | 'origins' | 'sellerCount'> {
  const origins = new Map<string, TraceView['origins'][number]>();
  for (const { line, sale, weightGrams } of shares) {
    const origin = { productId: line.productId, ...sale.place, month: lagosMonth(sale.soldAt) };
    const key = [origin.productId, origin.state, origin.lga, origin.month].join('\n');
    origins.set(key, { ...origin, weightGrams: weightGrams + (origins.get(key)?.weightGrams ?? 0) });
  }
  return {
    weightGrams: gramsOf(lines),
    materials: lines.map((line) => ({
      productId: line.productId,
      names: line.names,
      weightGrams: line.weightGrams,
      untracedGrams: line.weightGrams - gramsOf(shares.filter((share) => share.line === line)),
    })),
    origins: [...origins.keys()].sort().flatMap((key) => origins.get(key) ?? []),
    sellerCount: new Set(shares.map(({ sale }) => sellerOf(sale))).size,
  };
}

/** Oldest first. */
export function loadsDrawnOn({ lines }: Trace): Pick<TracedLoad, 'loadId' | 'receivedAt'>[] {
  const dates = new Map(lines.flatMap(({ drawn }) => drawn).map(({ loadId, since }) => [loadId, since]));
  return [...dates]
    .flatMap(([loadId, receivedAt]) => (loadId === null ? [] : { loadId, receivedAt }))
    .sort((a, b) => a.receivedAt.localeCompare(b.receivedAt));
}
