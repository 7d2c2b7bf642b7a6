import type { Sale, SaleLine } from '@tunlo/contracts/cart/sale';
import type { SteepRise } from '@tunlo/contracts/cart/views';
import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';

const STEEP_PERCENT = 20;

/** Stands where a product's id would, for the storage rate. */
export const STORAGE = 'storage';

/** A price or a storage rate, and when another took its place. */
export const pastRate = z.object({
  id: z.string(),
  of: z.string(),
  koboPerKg: wholeNumber,
  until: instant,
  raisedById: z.string().nullable().default(null),
});
export type PastRate = z.infer<typeof pastRate>;

export const weekBefore = (at: Instant): Instant => addMs(at, -7 * DAY_MS);

/** The lowest of these rates, if this one is steeply above it. Small steps add up, so it need not be the last. */
export function steeplyAbove(koboPerKg: number, past: readonly PastRate[]): number | null {
  const lowest = Math.min(...past.map((rate: PastRate): number => rate.koboPerKg));
  return koboPerKg * 100 > lowest * (100 + STEEP_PERCENT) ? lowest : null;
}

/** They stay with the sale, even if the price has been put back since. */
export function steepRisesOf(sale: Sale, past: readonly PastRate[]): SteepRise[] {
  const from = weekBefore(sale.submittedAt);
  const before = past.filter(({ until }: PastRate): boolean => until > from && until <= sale.soldAt);
  const rates = [
    ...sale.lines.map(({ productId, names, koboPerKg }: SaleLine) => ({ of: productId, names, koboPerKg })),
    { of: STORAGE, names: null, koboPerKg: sale.storageKoboPerKg },
  ];
  return rates.flatMap(({ of, ...rate }): SteepRise[] => {
    const earlier = before.filter((each: PastRate): boolean => each.of === of);
    const wasKoboPerKg = steeplyAbove(rate.koboPerKg, earlier);
    const raisedByIds = [...new Set(earlier.flatMap(({ raisedById }) => raisedById ?? []))];
    return wasKoboPerKg === null ? [] : [{ ...rate, wasKoboPerKg, raisedByIds }];
  });
}
