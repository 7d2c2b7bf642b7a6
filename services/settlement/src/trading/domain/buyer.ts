import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { type BuyerView, buyerDetails } from '@tunlo/contracts/settlement/selling';
import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import { balanceSchema, debtOf } from './debt.ts';

export const buyerSchema = buyerDetails.extend({
  /** The days from an invoice to its due date. */
  termsDays: wholeNumber,
  createdAt: instant,
  balance: balanceSchema,
});
export type Buyer = z.infer<typeof buyerSchema>;

export function buyerView({ balance, ...buyer }: Buyer, now: Instant): BuyerView {
  return { ...buyer, debt: debtOf(balance, now) };
}
