import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { id, nothing } from './fields.ts';
import { type Page, pageFields } from './page.ts';
import { type Api, mutation, query, returns } from './procedure.ts';
import type { SetUp } from './set-up.ts';

/** An event that a service could not handle, and set aside so that the rest could go on. */
export type ParkedEvent = { id: string; type: string; error: string; parkedAt: Instant };

export type ReplayResult = { handled: true } | { handled: false; error: string };

const position = z.object({ source: z.int().min(0), cursor: z.string().nullable() });

/** Where republishing goes on from: which kind of record, and how far through it. */
export type RepublishPosition = z.infer<typeof position>;

const resealPosition = z.object({ collection: z.string(), afterId: z.string() });
export type ResealPosition = z.infer<typeof resealPosition>;
export type ResealProgress = { count: number; next: ResealPosition | null };

/** Every service answers these beside its own procedures. */
export const upkeepApi = {
  describeSetUp: query({ access: 'operator', input: nothing, output: returns<SetUp>() }),
  parkedEvents: query({
    access: 'operator',
    input: z.object(pageFields),
    output: returns<Page<ParkedEvent>>(),
  }),
  replayParkedEvent: mutation({
    access: 'operator',
    input: z.object({ id }),
    output: returns<ReplayResult>(),
  }),
  republish: mutation({
    access: 'operator',
    input: position,
    output: returns<{ count: number; next: RepublishPosition | null }>(),
    repeatable: true,
  }),
  /** Start from null, and go on until there is no `next`. */
  reseal: mutation({
    access: 'operator',
    input: z.object({ from: resealPosition.nullable() }),
    output: returns<ResealProgress>(),
    repeatable: true,
    deadlineMs: 30_000,
  }),
} satisfies Api;
