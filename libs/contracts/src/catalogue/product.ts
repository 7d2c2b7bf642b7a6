import type { Instant } from '@tunlo/units/time';
import type { ProductSnapshot } from './events.ts';

/** The catalogue is small enough to be held whole by the BFF and by a phone, and this keeps it so. */
export const MAX_PRODUCTS = 1000;

/** A product's `image` is this, followed by the hash of the picture's bytes. */
export const IMAGE_PATH = '/images/';

export type Product = ProductSnapshot & {
  description: string;
  /** What an agent will refuse. */
  exemptions: string[];
  /** What else people call it. */
  searchWords: string[];
  /** About how many pieces weigh a kilogram, where the pieces are alike enough to count. */
  countPerKg: number | null;
  /** When the price last changed. */
  pricedAt: Instant;
};

/** A price, which held from `at` until the next one. */
export type PricePoint = { at: Instant; koboPerKg: number };

export type Picture = { contentType: string; base64: string };
