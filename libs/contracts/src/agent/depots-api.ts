import { parseState } from '@tunlo/nigeria/states';
import * as z from 'zod';
import { id, nothing, parsedBy, text } from '../fields.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import type { DepotCard, DepotView } from './depots.ts';

export const depotForm = z.object({
  name: text({ max: 80, missing: 'stock.nameMissing' }),
  state: parsedBy(parseState, 'stock.stateMissing'),
  address: text({ max: 200, missing: 'stock.addressMissing' }),
});

const seenBy = ['cart', 'settlement'] as const;

export const depotsApi = {
  /** The open ones. Those in the calling agent's state come first, and otherwise the oldest. */
  whereToDeliver: query({ access: 'user', input: nothing, output: returns<DepotCard[]>() }),

  /** Oldest first. A clerk gets those at which they work. */
  depots: query({ access: 'trade', input: nothing, output: returns<DepotView[]>() }),

  addDepot: mutation({
    access: 'operator',
    seenBy,
    input: depotForm.extend({ commandId: id }),
    output: returns<DepotCard>(),
    repeatable: true,
  }),

  editDepot: mutation({
    access: 'operator',
    seenBy,
    input: depotForm.extend({ depotId: id }),
    output: returns<DepotCard>(),
    repeatable: true,
  }),

  setDepotClerk: mutation({
    access: 'operator',
    seenBy,
    input: z.object({ depotId: id, clerkId: id, works: z.boolean() }),
    output: returns<void>(),
    repeatable: true,
  }),

  /** The caller checks that a depot is empty before it is closed. One always stays open. */
  setDepotClosed: mutation({
    access: 'operator',
    seenBy,
    input: z.object({ depotId: id, closed: z.boolean() }),
    output: returns<void>(),
    repeatable: true,
  }),

  /** For a caller who has just received this agent's goods into no depot. It would soon be made without them. */
  openFirstDepot: mutation({
    access: 'staff',
    input: z.object({ agentId: id }),
    output: returns<void>(),
    repeatable: true,
  }),
} satisfies Api;
