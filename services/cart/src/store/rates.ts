import { wholeNumber } from '@tunlo/contracts/event-fields';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type PastRate, pastRate, STORAGE } from '../domain/rates.ts';

const MOST_RATES = 50_000;

export type Rates = {
  retire(rate: PastRate): Promise<void>;
  /** Those of these products, or of storage, that were still in force after `from`. */
  since(ofs: readonly string[], from: Instant): Promise<PastRate[]>;
  /** Keeps the storage rate that is in force, and answers with the one that was. */
  swapStorage(koboPerKg: number): Promise<number | null>;
};

export function openRates(db: Connection): Rates {
  const past = openCollection(db, { name: 'past_rates', schema: pastRate, indexes: [[{ of: 1, until: 1 }]] });
  const current = openCollection(db, {
    name: 'rates',
    schema: z.object({ id: z.string(), koboPerKg: wholeNumber }),
  });
  return {
    retire: (rate: PastRate): Promise<void> => past.insert([rate]),
    since: (ofs: readonly string[], from: Instant): Promise<PastRate[]> =>
      past.find({ of: { $in: ofs }, until: { $gt: from } }, { limit: MOST_RATES }),
    async swapStorage(koboPerKg: number): Promise<number | null> {
      const before = await current.get(STORAGE);
      if (before?.koboPerKg !== koboPerKg) await current.save({ id: STORAGE, koboPerKg });
      return before?.koboPerKg ?? null;
    },
  };
}
