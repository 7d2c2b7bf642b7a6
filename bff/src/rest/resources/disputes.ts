import { hasAccess } from '@tunlo/contracts/access';
import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { type DisputeSummary, disputeKinds, disputeOutcomes } from '@tunlo/contracts/cart/disputes';
import { mapPage } from '@tunlo/contracts/page';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { type Shape, shapes } from '../shapes.ts';
import { moneyOrZero, optional, typed } from '../typed.ts';
import { approvalShape } from '../waiting.ts';

function disputeShape({ id, binId, kind, status, openedBy, openedAt }: DisputeSummary): Shape<'dispute'> {
  return { id, bin: binId, kind, status, opened_by: openedBy, date: openedAt };
}

export const disputeEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/bins/{binId}/disputes'],
    access: 'user',
    summary: 'Report a problem with a sale, as its seller or agent; a repeat answers with the same dispute',
    input: z.object({ kind: z.enum(disputeKinds), text: typed }),
    takesIdempotencyKey: true,
    status: 201,
    reply: shapes.dispute,
    answer: async ({ services, params, input, commandId }) =>
      disputeShape(await services.cart.openDispute({ ...params, ...input, commandId })),
  }),

  list({
    paths: ['/disputes'],
    access: 'user',
    summary: "List one's own disputes, newest first; operators and support get all of them",
    reply: shapes.dispute,
    async answer({ services: { cart }, caller, page }) {
      return mapPage(
        await (hasAccess(caller, 'people') ? cart.disputeQueue(page) : cart.myDisputes(page)),
        disputeShape,
      );
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/disputes/{id}/resolve'],
    access: 'operator',
    summary: 'Decide a dispute; a repeat succeeds, and another decision is refused',
    mayWait: true,
    input: z.object({
      outcome: z.enum(disputeOutcomes),
      reason: typed,
      pay_seller: optional(moneyOrZero),
      pay_agent: optional(moneyOrZero),
      charge_agent: optional(moneyOrZero).describe(
        'Left out, it is `pay_seller` for `not_paid` on a cash sale.',
      ),
    }),
    fieldNames: { paySellerKobo: 'pay_seller', payAgentKobo: 'pay_agent', chargeAgentKobo: 'charge_agent' },
    reply: shapes.dispute,
    async answer({ services, params, input }) {
      const { outcome, reason, pay_seller, pay_agent, charge_agent } = input;
      const sums = { paySellerKobo: pay_seller, payAgentKobo: pay_agent, chargeAgentKobo: charge_agent };
      const dispute = await services.cart.decideDispute({ disputeId: params.id, outcome, reason, ...sums });
      const { status, decision } = dispute;
      if (decision?.waitsFor) return { waitsFor: approvalShape(decision.waitsFor) };
      if (status === 'open') throw refuse(decision ? 'notInEffect' : 'wasRefused');
      return disputeShape(dispute);
    },
  }),
];
