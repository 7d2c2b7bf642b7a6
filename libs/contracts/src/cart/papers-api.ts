import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { day, id, text } from '../fields.ts';
import { pageFields } from '../page.ts';
import { type Api, query, returns } from '../procedure.ts';
import type { DaySummary, GoodsReceivedNote, NoteList, WaybillList, WaybillView } from './papers.ts';

/** Each waybill on a page is read with all its sales. */
const MOST_WAYBILLS = 10;

export const papersApi = {
  /** The caller's purchases on a day in Lagos, and by default today. */
  daySummary: query({
    access: 'user',
    input: z.object({ day: day.optional() }),
    output: returns<DaySummary>(),
  }),

  /** By its number, or the id of any bin on it, for its agent and staff. */
  waybill: query({ access: 'user', input: z.object({ id }), output: returns<WaybillView>() }),

  /** `search` is a number as people type it. Null for any other text. */
  findWaybill: query({
    access: 'staff',
    input: z.object({ search: text({ max: 100, mayBeEmpty: true }) }),
    output: returns<WaybillView | null>(),
  }),

  /** The caller's own. */
  waybills: query({
    access: 'user',
    input: z
      .object({
        ...pageFields,
        ...dayFields,
        limit: z.int().min(1).max(MOST_WAYBILLS).default(MOST_WAYBILLS),
      })
      .refine(inOrder, REVERSED),
    output: returns<WaybillList>(),
  }),

  /** By its load's id, or that of any bin in it, for its agent and the staff who may read the load. */
  goodsReceivedNote: query({ access: 'user', input: z.object({ id }), output: returns<GoodsReceivedNote>() }),

  /** Of the loads that the caller delivered. A clerk gets those that they received, and an operator all. */
  goodsReceivedNotes: query({
    access: 'user',
    input: z.object({ ...pageFields, ...dayFields }).refine(inOrder, REVERSED),
    output: returns<NoteList>(),
  }),
} satisfies Api;
