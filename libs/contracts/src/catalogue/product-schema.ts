import * as z from 'zod';
import { instant, wholeNumber } from '../event-fields.ts';
import { translatedLanguages } from '../languages.ts';
import { productSnapshot } from './events.ts';

const translation = z.object({ description: z.string(), exemptions: z.array(z.string()) }).partial();

export const productSchema = productSnapshot.extend({
  description: z.string(),
  /** What an agent will refuse. */
  exemptions: z.array(z.string()),
  /** Those two in other languages. Read them with `wordingIn`. */
  translations: z.partialRecord(z.enum(translatedLanguages), translation).optional(),
  /** What else people call it. */
  searchWords: z.array(z.string()),
  /** About how many pieces weigh a kilogram, where the pieces are alike enough to count. */
  countPerKg: z.number().nullable(),
  /** When the general price last changed. */
  pricedAt: instant,
});

/** A price, which held from `at` until the next one. */
export const pricePoint = z.object({ at: instant, koboPerKg: wholeNumber });
