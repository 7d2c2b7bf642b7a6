import type { Phrase } from '@tunlo/units/phrase';
import { periods } from '@tunlo/units/time';
import { MAX_LINE_GRAMS } from '@tunlo/units/weight';
import * as z from 'zod';
import { MAX_PRODUCTS } from '../catalogue/product.ts';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { instant } from '../event-fields.ts';
import { grams, id, nothing, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields, queueFields } from '../page.ts';
import { type Api, mutation, type Procedure, query, returns } from '../procedure.ts';
import type { LastDoor, Rounds } from './collection.ts';
import { collectionRequest } from './collection-form.ts';
import type { ExportedDispute } from './disputes.ts';
import { disputesApi } from './disputes-api.ts';
import { slot } from './events.ts';
import { LONGEST_REASON, MAX_BINS_AT_ONCE } from './limits.ts';
import type { Earnings, SaleMoney } from './money.ts';
import { papersApi } from './papers-api.ts';
import { receiptsApi } from './receipts-api.ts';
import { verdicts } from './sale.ts';
import { binStatuses } from './statuses.ts';
import { ussdApi } from './ussd-api.ts';
import type {
  BinSummary,
  BinView,
  Closing,
  Delivery,
  FoundBins,
  FrozenSale,
  History,
  LoadView,
  MyBin,
  Pending,
  Quote,
  ReceivableBin,
  ReceivedLoad,
  SteepRise,
} from './views.ts';
import { walkInApi } from './walk-in-api.ts';

const MANY_BINS_DEADLINE_MS = 20_000;

const weighedMaterials = z
  .array(
    z.object({
      productId: id,
      receivedGrams: grams({ allowZero: true, maxGrams: MAX_BINS_AT_ONCE * MAX_LINE_GRAMS }),
    }),
  )
  .max(MAX_PRODUCTS);

const oneBin = z.object({ binId: id });

const onBin = oneBin.extend({
  /** Made by the client. A command whose id has succeeded is answered again, and does nothing more. */
  commandId: id.optional(),
  /** The revision that the caller saw. Left out, the current one is accepted unseen. */
  revision: z.int().min(0).optional(),
});

/** With no id, it means the caller's live bin. */
const onMyBin = onBin.extend({ binId: id.nullish() });

const onLine = onBin.extend({ productId: id });

const binIds = z
  .array(id)
  .min(1)
  .max(MAX_BINS_AT_ONCE)
  .transform((ids: string[]): string[] => [...new Set(ids)]);

const reason = text({ max: LONGEST_REASON, missing: 'cart.reasonMissing' });
const optionalReason = text({ max: LONGEST_REASON, mayBeEmpty: true }).optional();

/** Without it, a weight far above the declared one is refused with `cart.confirmWeight`. */
const confirmed = z.boolean().default(false);

const paymentChoice = z.discriminatedUnion('method', [
  /** With no id, the preferred account. */
  z.object({ method: z.literal('transfer'), accountId: id.optional() }),
  z.object({ method: z.literal('cash') }),
]);

const closing = z.object({ closingId: id });

/** Once a bin has gone back, its former agent must find the chat shut. */
const endsChat = { seenBy: 'notification' } as const;

/** `from` takes the place of `period`. */
const historyFields = { period: z.enum(periods).optional(), ...dayFields, ...pageFields };

/** Every command on a bin is safe to send again. */
function command<I extends z.ZodType, O>(
  input: I,
  output: Procedure<'mutation', 'user', I, O>['output'],
): Procedure<'mutation', 'user', I, O> {
  return mutation({ access: 'user', input, output, repeatable: true });
}

/** Lists are newest first. */
export const cartApi = {
  ...walkInApi,
  ...ussdApi,
  ...receiptsApi,
  ...papersApi,
  ...disputesApi,

  myBin: query({ access: 'user', input: nothing, output: returns<MyBin>() }),

  /** Any bin or sale, for its seller, its agent or an operator. */
  bin: query({ access: 'user', input: oneBin, output: returns<BinView>() }),

  /** A seller's live bin, for the agent who has it. */
  binOfSeller: query({ access: 'user', input: z.object({ sellerId: id }), output: returns<BinView>() }),

  /** The caller's sales. */
  sellHistory: query({
    access: 'user',
    input: z.object(historyFields).refine(inOrder, REVERSED),
    output: returns<History>(),
  }),
  earnings: query({ access: 'user', input: nothing, output: returns<Earnings>() }),

  /** Why the caller cannot be erased yet. Empty when they can. */
  outstanding: query({ access: 'user', input: nothing, output: returns<Phrase[]>() }),

  /** Checks as `outstanding` does. If nothing is, the same write stops the caller's new trade for a minute. */
  beginClosing: command(closing, returns<Closing>()),

  /** For an erasure that has failed. */
  endClosing: command(closing, returns<void>()),

  /** The bins that the caller has filled or bought, and any disputes about them. */
  myData: myDataQuery<{
    bins: BinView[];
    lastDoor?: LastDoor;
    disputes?: ExportedDispute[];
    complete: true;
  }>(),

  /** Adds the line, or sets its weight. */
  setLine: command(onMyBin.extend({ productId: id, weightGrams: grams() }), returns<MyBin>()),

  /** Removing a line that is not there changes nothing. */
  removeLine: command(onMyBin.extend({ productId: id }), returns<MyBin>()),

  clear: command(onMyBin, returns<MyBin>()),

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

  /** Fills an empty bin with what the caller last sold, and says whether that was collected. */
  repeatLast: command(onMyBin, returns<{ bin: MyBin; wasCollected: boolean }>()),

  /** For the seller or the agent of a bin that is to be collected. */
  arrange: command(
    z.discriminatedUnion('status', [
      onBin.extend({ status: z.literal('offered'), ...slot.shape }),
      onBin.extend({ status: z.enum(['accepted', 'missed', 'cancelled']) }),
    ]),
    returns<BinView>(),
  ),

  /** Where the caller last asked an agent to come. */
  lastDoor: query({ access: 'user', input: nothing, output: returns<LastDoor | null>() }),

  /** All of an agent's collections in one answer, so that a phone which keeps it keeps no address that has lapsed. */
  rounds: query({ access: 'user', input: nothing, output: returns<Rounds>() }),

  withdraw: { ...command(onMyBin, returns<MyBin>()), ...endsChat },

  sell: command(onBin.extend({ payment: paymentChoice.default({ method: 'transfer' }) }), returns<BinView>()),

  /** The bins that wait for the caller as their agent. Those with every line rejected come only when asked for. */
  pending: query({
    access: 'user',
    input: z.object({ withAllRejected: z.boolean().default(false), ...pageFields }),
    output: returns<Pending>(),
  }),

  /** By cart's projection, which may be a moment behind the agent service. */
  isAgent: query({ access: 'user', input: nothing, output: returns<boolean>() }),

  /** What the caller has bought as an agent: still in their store, gone from it, or both. */
  purchases: query({
    access: 'user',
    input: z
      .object({ stage: z.enum(['inStore', 'gone', 'all']).default('all'), ...historyFields })
      .refine(inOrder, REVERSED),
    output: returns<History>(),
  }),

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

  /** All of them, or none. Those that were not yet delivered get a waybill. */
  deliver: { ...command(z.object({ binIds }), returns<BinSummary[]>()), deadlineMs: MANY_BINS_DEADLINE_MS },

  /** The agents whose delivered bins wait to be received. */
  deliveries: query({ access: 'staff', input: z.object(queueFields), output: returns<Page<Delivery>>() }),

  /** An agent's sold and delivered bins, or only those among `binIds`. */
  receivable: query({
    access: 'staff',
    input: z.object({ agentId: id, binIds: binIds.optional(), ...pageFields }),
    output: returns<Page<ReceivableBin>>(),
  }),

  steepRisesOfLoad: query({ access: 'operator', input: z.object({ id }), output: returns<SteepRise[]>() }),

  /** Receives bins of one agent as a load. With no `materials` all of it came; with them, one left out did not. */
  receive: mutation({
    access: 'staff',
    input: z.object({
      binIds,
      materials: weighedMaterials.optional(),
      /** By default, the oldest at which the caller works. */
      depotId: id.optional(),
    }),
    output: returns<ReceivedLoad>(),
    deadlineMs: MANY_BINS_DEADLINE_MS,
    repeatable: true,
  }),

  /** By its own id, or that of any bin in it. Null for a bin that has not been received. A clerk reads another's for a day. */
  load: query({ access: 'staff', input: z.object({ id }), output: returns<LoadView | null>() }),

  /** Gives a load new weights, as `receive` does. `revision` is the number of corrections that the operator saw. */
  correctLoad: mutation({
    access: 'operator',
    input: z.object({ loadId: id, revision: z.int().min(0), materials: weighedMaterials, reason }),
    output: returns<void>(),
    deadlineMs: MANY_BINS_DEADLINE_MS,
    repeatable: true,
  }),

  /** `search` is a sale's number as people type it, or a bin's id. Open bins are found only by id or status. */
  findBins: query({
    access: 'sales',
    input: z
      .object({
        search: text({ max: 100, mayBeEmpty: true }).default(''),
        sellerId: id.optional(),
        agentId: id.optional(),
        status: z.enum(binStatuses).optional(),
        ...dayFields,
        ...pageFields,
      })
      .refine(inOrder, REVERSED),
    output: returns<FoundBins>(),
  }),

  returnBin: mutation({
    access: 'operator',
    input: onBin.extend({ reason }),
    output: returns<BinView>(),
    repeatable: true,
    ...endsChat,
  }),

  voidSale: mutation({
    access: 'operator',
    input: onBin.extend({ reason, dues: verdicts }),
    output: returns<BinView>(),
    repeatable: true,
  }),

  /** Where the money stands in each of these sales, by bin id. */
  moneyOfSales: query({
    access: 'books',
    input: z.object({ binIds: z.array(id).max(MAX_PAGE_SIZE) }),
    output: returns<Record<string, SaleMoney>>(),
  }),

  /** Every sale as it was frozen, to be checked against the ledger. */
  salesPage: query({
    access: 'operator',
    forReconciler: true,
    input: z.object({
      ...pageFields,
      /** Only those changed since then, or else only these. */
      changedSince: instant.optional(),
      binIds: z.array(id).max(MAX_PAGE_SIZE).optional(),
    }),
    output: returns<Page<FrozenSale>>(),
  }),
} satisfies Api;

export type CartApi = typeof cartApi;
