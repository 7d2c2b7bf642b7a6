import * as z from 'zod';
import { categories } from '../catalogue/categories.ts';
import { instant, names, storedPhrase, wholeNumber } from '../event-fields.ts';

const productName = z.object({ productId: z.string(), names });
export type ProductName = z.infer<typeof productName>;

/** Goods that the seller declared as this product, and that the agent counted as another. */
const regradedPart = productName.extend({ weightGrams: wholeNumber });
export type RegradedPart = z.infer<typeof regradedPart>;

/** A bin has one line at most for each product. It holds the name and price, whatever the catalogue does next. */
export const line = productName.extend({
  category: z.enum(categories),
  image: z.string(),
  koboPerKg: wholeNumber,
  addedAt: instant,
  /** Null for a line that the agent added. */
  declaredGrams: wholeNumber.nullable(),
  /** Null until the agent weighs the line or validates the bin. */
  weighedGrams: wholeNumber.nullable(),
  rejection: z.object({ reason: z.string().nullable(), regradedTo: productName.nullable() }).nullable(),
  /** The parts of `weighedGrams` that came from other lines. */
  regradedIn: z.array(regradedPart).optional(),
  /** Why the agent added it. */
  note: z.string().nullable(),
});
export type Line = z.infer<typeof line>;

/** What someone is to a bin. The system is the clock, or a suspension. */
const binRole = z.enum(['seller', 'agent', 'clerk', 'operator', 'system']);
export type BinRole = z.infer<typeof binRole>;

export const timelineEntrySchema = z.object({
  /** The revision that this change made. */
  revision: wholeNumber,
  at: instant,
  by: binRole,
  /** Word it through `entryPhrase`, which adds the products' names. */
  what: storedPhrase,
  /** The line that it concerns, and what that was regraded to. */
  product: productName.optional(),
  into: productName.optional(),
  /** As the agent or the operator typed it. */
  reason: z.string().optional(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

/** Why a walk-in's sale was made on the agent's word alone. */
export const noCodeCause = z.enum(['noPhone', 'noSms']);
export type NoCodeCause = z.infer<typeof noCodeCause>;

export const accountName = z.object({ bankName: z.string(), lastDigits: z.string() });
export type AccountName = z.infer<typeof accountName>;
