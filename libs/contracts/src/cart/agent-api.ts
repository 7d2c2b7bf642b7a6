import * as z from 'zod';
import { inOrder, REVERSED } from '../days.ts';
import { grams, id, nothing, text } from '../fields.ts';
import { queueFields } from '../page.ts';
import { type Api, query, returns } from '../procedure.ts';
import { command, endsChat, historyFields, onBin, reason } from './fields.ts';
import { LONGEST_REASON } from './limits.ts';
import type { BinView, History, Pending } from './views.ts';

const onLine = onBin.extend({ productId: id });

const optionalReason = text({ max: LONGEST_REASON, mayBeEmpty: true }).optional();

/** Without it, a weight far above the declared one is refused with `cart.confirmWeight`. */
const confirmed = z.boolean().default(false);

/** An agent's work on the bins that come to them. */
export const agentApi = {
  /** By cart's projection, which may be a moment behind the agent service. */
  isAgent: query({ access: 'user', input: nothing, output: returns<boolean>() }),

  /** The bins that wait for the caller as their agent. Those with every line rejected come only when asked for. */
  pending: query({
    access: 'user',
    input: z.object({ withAllRejected: z.boolean().default(false), ...queueFields }),
    output: returns<Pending>(),
  }),

  /** A seller's live bin, for the agent who has it. */
  binOfSeller: query({ access: 'user', input: z.object({ sellerId: id }), output: returns<BinView>() }),

  /** Weighs the line's own goods, beside any regraded into it. It takes back a rejection or a regrade. */
  weigh: command(onLine.extend({ weightGrams: grams(), confirmed }), returns<BinView>()),

  /** Adds a weighed line. One that is there is weighed again, unless it holds only regraded goods, which stay. */
  addLine: command(
    onLine.extend({ weightGrams: grams(), reason: optionalReason, confirmed }),
    returns<BinView>(),
  ),

  rejectLine: command(onLine.extend({ reason: optionalReason }), returns<BinView>()),

  /** Rejects the line, and counts its goods as another product. */
  regradeLine: command(
    onLine.extend({ toProductId: id, weightGrams: grams(), reason, confirmed }),
    returns<BinView>(),
  ),

  validate: command(onBin.extend({ cashOffered: z.boolean().default(false) }), returns<BinView>()),

  /** Makes or takes back the offer of cash on a validated bin. */
  offerCash: command(onBin.extend({ cashOffered: z.boolean() }), returns<BinView>()),

  /** The agent's word that the seller has had their cash. It moves no money. */
  confirmCash: command(onBin, returns<BinView>()),

  /** The bin is no longer the agent's to see, so only its id comes back. */
  decline: {
    ...command(onBin.extend({ reason: optionalReason }), returns<{ binId: string }>()),
    ...endsChat,
  },

  /** What the caller has bought as an agent: still in their store, gone from it, or both. */
  purchases: query({
    access: 'user',
    input: z
      .object({ stage: z.enum(['inStore', 'gone', 'all']).default('all'), ...historyFields })
      .refine(inOrder, REVERSED),
    output: returns<History>(),
  }),
} satisfies Api;
