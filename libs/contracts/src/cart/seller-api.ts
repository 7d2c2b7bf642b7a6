import * as z from 'zod';
import { inOrder, REVERSED } from '../days.ts';
import { grams, id, nothing } from '../fields.ts';
import { type Api, query, returns } from '../procedure.ts';
import { collectionRequest } from './collection-form.ts';
import { command, endsChat, historyFields, onBin, oneBin } from './fields.ts';
import type { Earnings } from './money.ts';
import type { BinView, History, MyBin, Quote } from './views.ts';

/** With no id, it means the caller's live bin. */
const onMyBin = onBin.extend({ binId: id.nullish() });

const paymentChoice = z.discriminatedUnion('method', [
  /** With no id, the preferred account. */
  z.object({ method: z.literal('transfer'), accountId: id.optional() }),
  z.object({ method: z.literal('cash') }),
]);

/** A seller's bin, from its first line to its sale. */
export const sellerApi = {
  myBin: query({ access: 'user', input: nothing, output: returns<MyBin>() }),

  /** Any bin or sale, for its seller, its agent or an operator. */
  bin: query({ access: 'user', input: oneBin, output: returns<BinView>() }),

  /** Adds the line, or sets its weight. */
  setLine: command(onMyBin.extend({ productId: id, weightGrams: grams() }), returns<MyBin>()),

  /** Removing a line that is not there changes nothing. */
  removeLine: command(onMyBin.extend({ productId: id }), returns<MyBin>()),

  clear: command(onMyBin, returns<MyBin>()),

  /** Fills an empty bin with what the caller last sold, and says whether that was collected. */
  repeatLast: command(onMyBin, returns<{ bin: MyBin; wasCollected: boolean }>()),

  /** The caller's open bin as it would be priced if it went to this agent now. */
  quote: query({ access: 'user', input: z.object({ agentId: id }), output: returns<Quote>() }),

  submit: command(
    onMyBin.extend({
      agentId: id,
      /** Kobo per kg by product, as the seller saw them. Left out, the agent's are accepted unseen. */
      seenPrices: z.record(id, z.int()).optional(),
      collection: collectionRequest.optional(),
    }),
    returns<BinView>(),
  ),

  withdraw: { ...command(onMyBin, returns<MyBin>()), ...endsChat },

  sell: command(onBin.extend({ payment: paymentChoice.default({ method: 'transfer' }) }), returns<BinView>()),

  /** The caller's sales. */
  sellHistory: query({
    access: 'user',
    input: z.object(historyFields).refine(inOrder, REVERSED),
    output: returns<History>(),
  }),

  earnings: query({ access: 'user', input: nothing, output: returns<Earnings>() }),
} satisfies Api;
