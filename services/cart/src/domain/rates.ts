import type { SaleLine } from '@tunlo/contracts/cart/sale';
import type { SteepRise } from '@tunlo/contracts/cart/views';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import { priceIn, statesPriced } from '@tunlo/contracts/catalogue/prices';
import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';
import type { Purchase } from './bin.ts';
import { storageRateOf } from './storage.ts';

const STEEP_PERCENT = 20;

/** Stands where a product's id would, for the storage rate. */
export const STORAGE = 'storage';

/**
 * A rate is general, or an exception to the general one. A price is `of` a product, and an exception is `only` for a
 * state. The storage rate is of `STORAGE`, and an exception is only for a product.
 */
export type Subject = { of: string; only?: string | undefined };

export const keyOf = ({ of, only }: Subject): string => (only ? `${of}@${only}` : of);

/** Where the past of a rate is kept: under its own key, and under the general one for when it was no exception. */
export const keysOf = (subject: Subject): string[] => [...new Set([subject.of, keyOf(subject)])];

/** A price or a storage rate, and when another took its place. */
export const pastRate = z.object({
  id: z.string(),
  of: z.string(),
  /** The exceptions that a general rate had at the time. */
  except: z.array(z.string()).default([]),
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

/** The past rates that were paid for this subject. */
export function pastOf(subject: Subject, past: readonly PastRate[]): PastRate[] {
  return past.filter(
    ({ of, except }: PastRate): boolean =>
      of === keyOf(subject) || (of === subject.of && !except.includes(subject.only ?? '')),
  );
}

type Paid = Subject & Pick<SteepRise, 'names' | 'storageOf' | 'koboPerKg'>;

/** Every price and storage rate that a sale pays. */
export function ratesPaid({ sale, submission }: Purchase): Paid[] {
  const prices = sale.lines.map(
    ({ productId, names, koboPerKg }: SaleLine): Paid => ({
      of: productId,
      only: submission.priceState,
      names,
      koboPerKg,
    }),
  );
  const storage = sale.lines.map((line: SaleLine): Paid => {
    const koboPerKg = storageRateOf(line, sale);
    const own = koboPerKg !== sale.storageKoboPerKg && { storageOf: line.names };
    return { of: STORAGE, only: line.productId, names: null, ...own, koboPerKg };
  });
  return [...prices, ...storage];
}

export function distinct(rises: readonly SteepRise[]): SteepRise[] {
  return [...new Map(rises.map((rise: SteepRise) => [JSON.stringify(rise), rise])).values()];
}

/** They stay with the sale, even if the price has been put back since. */
export function steepRisesOf(purchase: Purchase, past: readonly PastRate[]): SteepRise[] {
  const { submittedAt, soldAt } = purchase.sale;
  const from = weekBefore(submittedAt);
  const before = past.filter(({ until }: PastRate): boolean => until > from && until <= soldAt);
  const rises = ratesPaid(purchase).flatMap(({ of, only, ...rate }: Paid): SteepRise[] => {
    const earlier = pastOf({ of, only }, before);
    const wasKoboPerKg = steeplyAbove(rate.koboPerKg, earlier);
    const raisedByIds = [...new Set(earlier.flatMap(({ raisedById }) => raisedById ?? []))];
    return wasKoboPerKg === null ? [] : [{ ...rate, wasKoboPerKg, raisedByIds }];
  });
  return distinct(rises);
}

export type RateChange = Subject & {
  name: string;
  wasKoboPerKg: number;
  koboPerKg: number;
  except?: string[];
};

/** What is now paid otherwise for a product: in general, in each state that has or had a price, and for storage. */
export function rateChanges(
  before: ProductSnapshot,
  after: ProductSnapshot,
  defaultStorageKobo: number,
): RateChange[] {
  const { id, names } = after;
  const pricesIn = (state?: string) => ({
    wasKoboPerKg: priceIn(before, state),
    koboPerKg: priceIn(after, state),
  });
  return [
    { of: id, name: names.en, ...pricesIn(), except: statesPriced(before) },
    ...statesPriced(before, after).map((only: string) => ({
      of: id,
      only,
      name: `${names.en} in ${only}`,
      ...pricesIn(only),
    })),
    {
      of: STORAGE,
      only: id,
      name: `storing ${names.en}`,
      wasKoboPerKg: before.storageKoboPerKg ?? defaultStorageKobo,
      koboPerKg: after.storageKoboPerKg ?? defaultStorageKobo,
    },
  ];
}
