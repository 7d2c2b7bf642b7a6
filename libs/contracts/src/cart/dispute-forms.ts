import * as z from 'zod';
import { kobo, text } from '../fields.ts';
import { disputeKinds, disputeOutcomes, LONGEST_NOTE } from './disputes.ts';

export const noteForm = z.object({ text: text({ max: LONGEST_NOTE, paragraphs: true }) });

export const disputeForm = z.object({ kind: z.enum(disputeKinds), ...noteForm.shape });

const sum = kobo({ allowZero: true });

export const decisionForm = z.object({
  outcome: z.enum(disputeOutcomes),
  reason: text({ max: LONGEST_NOTE, paragraphs: true, missing: 'cart.reasonMissing' }),
  paySellerKobo: sum.default(0),
  payAgentKobo: sum.default(0),
  /** Left out, it is the seller's award where cash did not come, and otherwise nothing. */
  chargeAgentKobo: sum.optional(),
});
