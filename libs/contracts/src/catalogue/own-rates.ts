import { isBigMove, type OwnRateChange } from './price-list.ts';
import { type Rates, statesPriced } from './prices.ts';

/** ₦10,000, which keeps the storage on the largest bin a safe integer. */
const MAX_STORAGE_KOBO_PER_KG = 10_000_00;
export const STORAGE_RANGE = { allowZero: true, maxKobo: MAX_STORAGE_KOBO_PER_KG } as const;

export function ownRate(product: Rates | undefined, state: string | null): number | null {
  return (state === null ? product?.storageKoboPerKg : product?.statePrices?.[state]) ?? null;
}

export function ownRateChanges(before: Rates | undefined, after: Rates): OwnRateChange[] {
  return [...statesPriced(before ?? after, after), null]
    .map(
      (state: string | null): OwnRateChange => ({
        state,
        wasKoboPerKg: ownRate(before, state),
        koboPerKg: ownRate(after, state),
        generalKoboPerKg: after.koboPerKg,
      }),
    )
    .filter(({ wasKoboPerKg, koboPerKg }: OwnRateChange): boolean => wasKoboPerKg !== koboPerKg);
}

/** Whether it looks like a slip: a rate halves or doubles, or a first storage rate is over half of the price. */
export function isUnlikely({ state, wasKoboPerKg, koboPerKg, generalKoboPerKg }: OwnRateChange): boolean {
  if (state !== null) return isBigMove(wasKoboPerKg ?? generalKoboPerKg, koboPerKg ?? generalKoboPerKg);
  if (koboPerKg === null) return false;
  return wasKoboPerKg === null ? koboPerKg * 2 > generalKoboPerKg : isBigMove(wasKoboPerKg, koboPerKg);
}
