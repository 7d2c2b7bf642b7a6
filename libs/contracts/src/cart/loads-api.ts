import { MAX_LINE_GRAMS } from '@tunlo/units/weight';
import * as z from 'zod';
import { MAX_PRODUCTS } from '../catalogue/product.ts';
import { grams, id } from '../fields.ts';
import { type Page, pageFields, queueFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { command, reason } from './fields.ts';
import { MAX_BINS_AT_ONCE } from './limits.ts';
import type { BinSummary, Delivery, LoadView, ReceivableBin, ReceivedLoad, SteepRise } from './views.ts';

const MANY_BINS_DEADLINE_MS = 20_000;

const weighedMaterials = z
  .array(
    z.object({
      productId: id,
      receivedGrams: grams({ allowZero: true, maxGrams: MAX_BINS_AT_ONCE * MAX_LINE_GRAMS }),
    }),
  )
  .max(MAX_PRODUCTS);

const binIds = z
  .array(id)
  .min(1)
  .max(MAX_BINS_AT_ONCE)
  .transform((ids: string[]): string[] => [...new Set(ids)]);

/** Goods on their way from an agent's store to a depot. */
export const loadsApi = {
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

  steepRisesOfLoad: query({ access: 'operator', input: z.object({ id }), output: returns<SteepRise[]>() }),
} satisfies Api;
