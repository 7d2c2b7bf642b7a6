import * as z from 'zod';
import { defineEvent } from '../event.ts';
import { names, versioned, wholeNumber } from '../event-fields.ts';
import { categories } from './categories.ts';

export const productSnapshot = z.object({
  ...versioned,
  names,
  category: z.enum(categories),
  /** The general price, for every state that has none of its own. Read a price with `priceIn`. */
  koboPerKg: wholeNumber,
  /** Kobo per kg, by state. */
  statePrices: z.record(z.string(), wholeNumber).optional(),
  /** Left out, an agent earns the default rate. */
  storageKoboPerKg: wholeNumber.optional(),
  /** The path of its picture, `/images/<content hash>`. A picture is never deleted, so old sales keep theirs. */
  image: z.string(),
  retired: z.boolean(),
});
export type ProductSnapshot = z.infer<typeof productSnapshot>;

export const ProductChanged = defineEvent(
  'catalogue',
  'ProductChanged',
  z.object({ product: productSnapshot, staffId: z.string().optional() }),
);
