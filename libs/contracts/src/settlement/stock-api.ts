import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { names } from '../event-fields.ts';
import { grams, id, nothing, text } from '../fields.ts';
import { type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import type { Outcome } from './approvals.ts';
import {
  type DepotStock,
  type DepotTotal,
  IN_A_DEPOT,
  LONGEST_NOTE,
  type MassBalance,
  type MovementView,
  type StockChange,
  type TracedLoad,
  type TraceView,
} from './stock.ts';

const MOST_ITEMS = 200;
/** A first count may write off years of receipts. */
const SLOW_MS = 20_000;

function itemsOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).min(1, 'stock.itemsMissing').max(MOST_ITEMS);
}

/** A clerk is refused any depot but their own, and is told nothing of the others. */
export const stockApi = {
  /** Of each depot that has had goods. */
  stockTotals: query({ access: 'trade', input: nothing, output: returns<DepotTotal[]>() }),

  /** By name, with what has run out. */
  depotStock: query({ access: 'trade', input: z.object({ depotId: id }), output: returns<DepotStock>() }),

  /** Newest first. */
  stockMovements: query({
    access: 'trade',
    input: z
      .object({ depotId: id, productId: id.optional(), ...dayFields, ...pageFields })
      .refine(inOrder, REVERSED),
    output: returns<Page<MovementView>>(),
  }),

  /** Sets the materials that it names. Given the `seenGrams` that the books showed, it refuses if they have changed. */
  countStock: mutation({
    access: 'staff',
    input: z.object({
      commandId: id,
      depotId: id,
      items: itemsOf(
        z.object({
          productId: id,
          weightGrams: grams({ ...IN_A_DEPOT, allowZero: true }),
          /** From the catalogue, for a material that the depot has never had. */
          names: names.optional(),
          seenGrams: z.int().optional(),
        }),
      ),
      reason: text({ max: LONGEST_NOTE, missing: 'stock.reasonMissing' }),
    }),
    output: returns<Outcome<StockChange>>(),
    deadlineMs: SLOW_MS,
    repeatable: true,
  }),

  /** The caller must work at the depot that the goods leave. */
  moveStock: mutation({
    access: 'staff',
    input: z.object({
      commandId: id,
      depotId: id,
      toDepotId: id,
      items: itemsOf(z.object({ productId: id, weightGrams: grams(IN_A_DEPOT) })),
      note: text({ max: LONGEST_NOTE, mayBeEmpty: true }).default(''),
    }),
    output: returns<Outcome<StockChange>>(),
    deadlineMs: SLOW_MS,
    repeatable: true,
  }),

  massBalance: query({
    access: 'trade',
    input: z.object({ depotId: id.optional(), ...dayFields }).refine(inOrder, REVERSED),
    output: returns<MassBalance>(),
  }),

  /** For whoever has the link. */
  trace: query({
    access: 'public',
    input: z.object({ token: id }),
    output: returns<TraceView>(),
    deadlineMs: SLOW_MS,
  }),

  /** The loads behind a trace, oldest first. */
  tracedLoads: query({
    access: 'trade',
    input: z.object({ token: id, ...pageFields }),
    output: returns<Page<TracedLoad>>(),
  }),
} satisfies Api;
