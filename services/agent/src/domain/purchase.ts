import { type Sale, saleLine } from '@tunlo/contracts/cart/sale';
import { instant } from '@tunlo/contracts/event-fields';
import { type Instant, msBetween } from '@tunlo/units/time';
import * as z from 'zod';
import type { Timing } from './track-record.ts';

const stages = ['sold', 'delivered', 'received', 'voided'] as const;
export type Stage = (typeof stages)[number];

/** What this service keeps of a sale. Its id is the bin's. */
export const purchaseSchema = z.object({
  id: z.string(),
  agentId: z.string(),
  /** Null for a walk-in, and once the seller is erased. */
  sellerId: z.string().nullable(),
  stage: z.enum(stages),
  soldAt: instant,
  lines: z.array(saleLine.pick({ productId: true, names: true, weightGrams: true, amountKobo: true })),
  stars: z.int().nullable(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export function purchaseOf(sale: Sale, stage: Stage): Purchase {
  return {
    id: sale.binId,
    agentId: sale.agentId,
    sellerId: sale.seller.kind === 'user' ? sale.seller.id : null,
    stage,
    soldAt: sale.soldAt,
    lines: sale.lines.map(({ productId, names, weightGrams, amountKobo }) => ({
      productId,
      names,
      weightGrams,
      amountKobo,
    })),
    stars: null,
  };
}

/** Events come in any order, and a sale only ever moves forward. */
export function isLater(stage: Stage, than: Stage): boolean {
  return stages.indexOf(stage) > stages.indexOf(than);
}

/** A walk-in's bin is made already weighed, so it says nothing of how long a seller waits. */
export function weighingOf(sale: Sale): Timing | null {
  if (sale.seller.kind === 'walkIn') return null;
  return { binId: sale.binId, soldAt: sale.soldAt, ms: msBetween(sale.submittedAt, sale.validatedAt) };
}

export function paymentOf({ id, soldAt }: Purchase, paidAt: Instant): Timing {
  return { binId: id, soldAt, ms: msBetween(soldAt, paidAt) };
}
