import { refuse } from '@tunlo/contracts/cart/refusals';
import type { BinSummary, BinView } from '@tunlo/contracts/cart/views';
import { refuseFields } from '@tunlo/contracts/refusal';
import { say } from '@tunlo/words/say';
import * as z from 'zod';
import type { Services } from '../../services.ts';
import { type Call, endpoint, list, requireToBe } from '../endpoint.ts';
import { shapes, success } from '../shapes.ts';
import { flag, numeric, optional, text } from '../typed.ts';
import { binShape, binsShape } from './bin-shapes.ts';
import { sentCollection } from './collections.ts';

const step = z.object({
  validated: optional(flag).describe("True is the agent's validation."),
  sold: optional(flag).describe("True is the seller's sale, whatever `validated` says."),
  revision: optional(numeric(z.int().min(0))).describe(
    'The revision that was seen. Left out, the current one is accepted unseen.',
  ),
  cash: optional(flag).describe('For the agent: true offers to pay cash.'),
  payment: optional(text).describe(
    "For the seller: an account's id, or `cash`. Left out, the preferred account.",
  ),
});
type Step = z.output<typeof step>;

/** All else in the body is ignored, and so is a body that is a list. */
const submission = z.preprocess(
  (body: unknown): unknown => (body && typeof body === 'object' && 'collection' in body ? body : {}),
  z.object({ collection: optional(sentCollection) }),
);

function sell({ cart }: Services, binId: string, { revision, payment }: Step): Promise<BinView> {
  if (payment === 'cash') return cart.sell({ binId, revision, payment: { method: 'cash' } });
  // `transfer` is what a bin's own `payment` says, and clients send bins back.
  const accountId = payment === 'transfer' ? undefined : payment;
  return cart.sell({ binId, revision, payment: { method: 'transfer', accountId } });
}

async function validate({ cart }: Services, binId: string, { revision, cash }: Step): Promise<BinView> {
  const bin = await cart.validate({ binId, revision, cashOffered: cash });
  const changesOffer =
    cash !== undefined && bin.status === 'validated' && bin.submission?.cashOffered !== cash;
  return changesOffer ? cart.offerCash({ binId, revision: bin.revision, cashOffered: cash }) : bin;
}

/** Refuses unless the people in the path are the bin's own. An open bin has no agent to compare. */
async function requirePathToFit(
  call: Pick<Call<'user', 'binId' | 'agentId'>, 'services' | 'params'>,
  sellerId: string,
): Promise<void> {
  const { binId, agentId } = call.params;
  const { seller, submission } = await call.services.cart.bin({ binId });
  if (seller.id !== sellerId || (submission && submission.agentId !== agentId)) throw refuse('notYours');
}

export const saleEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/{userId}/bin/agent/{agentId}/'],
    access: 'user',
    takesIdempotencyKey: true,
    summary: 'Submit the whole bin to an agent, who may be asked to collect it',
    input: submission,
    status: 201,
    reply: success.extend({ id: z.string().describe("The bin's id.") }),
    async answer({ services, caller, language, params, input }) {
      requireToBe(caller, params.userId);
      const { id } = await services.cart.submit({ agentId: params.agentId, ...input });
      return { success: say({ code: 'common.done.binSubmitted' }, language), id };
    },
  }),

  list({
    paths: ['/bin/agent/{agentId}'],
    access: 'user',
    summary: "List the bins that wait with an agent: all of them for that agent, one's own for a seller",
    reply: shapes.bin,
    async answer({ services, caller, language, params, page }) {
      if (caller.userId === params.agentId) {
        return binsShape(await services.cart.pending({ ...page, withAllRejected: true }), language);
      }
      const { id, ...bin } = await services.cart.myBin();
      const items: BinSummary[] = id && bin.submission?.agentId === params.agentId ? [{ id, ...bin }] : [];
      return binsShape({ items, nextCursor: null }, language);
    },
  }),

  endpoint({
    method: 'PUT',
    paths: ['/{userId}/bin/agent/{agentId}/validation/{binId}/', '/cart/{binId}'],
    access: 'user',
    summary: 'Validate a bin, as its agent, or sell it, as its seller; a repeat succeeds',
    input: step,
    reply: shapes.bin,
    async answer(call) {
      const { services, caller, language, params, input } = call;
      if (params.userId) {
        requireToBe(caller, params.userId, params.agentId);
        await requirePathToFit(call, params.userId);
      }
      if (!input.sold && !input.validated) throw refuseFields({ validated: [{ code: 'common.noStep' }] });
      return binShape(await (input.sold ? sell : validate)(services, params.binId, input), language);
    },
  }),

  endpoint({
    method: 'DELETE',
    paths: ['/bin/agent/{agentId}/validation/{binId}/'],
    access: 'user',
    summary: 'Withdraw a bin, as its seller, or decline it, as its agent',
    input: z.object({ reason: optional(text).describe('For the agent.') }),
    async answer(call) {
      const { services, caller, params, input } = call;
      if (caller.userId === params.agentId) {
        await services.cart.decline({ binId: params.binId, reason: input.reason });
      } else {
        await requirePathToFit(call, caller.userId);
        await services.cart.withdraw({ binId: params.binId });
      }
    },
  }),
];
