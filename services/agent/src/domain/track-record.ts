import type { AgentCard, TrackRecord } from '@tunlo/contracts/agent/views';
import { instant } from '@tunlo/contracts/event-fields';
import * as z from 'zod';

/** Enough that one bad day does not show, and few enough that a change of habit does. */
export const TIMED_SALES = 25;

const timing = z.object({ binId: z.string(), soldAt: instant, ms: z.number() });
export type Timing = z.infer<typeof timing>;

const sum = z.int().default(0);
const weights = { boughtGrams: sum, receivedGrams: sum };
const value = z.object({ boughtKobo: sum, shortfallKobo: sum });

/** What an agent's sales add up to. It is kept as they happen, so that the directory reads no sales. */
export const tallySchema = z.object({
  sales: sum,
  stars: sum,
  ratings: sum,
  missedVisits: sum,
  weighings: z.array(timing).default([]),
  payments: z.array(timing).default([]),
  upheldDisputeIds: z.array(z.string()).default([]),
  ...weights,
  recentLoads: z
    .array(z.object({ id: z.string(), ...weights, receivedAt: instant, value: value.optional() }))
    .default([]),
});
export type Tally = z.infer<typeof tallySchema>;

export type TallyChange = { agentId: string } & (
  | { kind: 'sold'; weighing: Timing | null }
  | { kind: 'paid'; payment: Timing }
  | { kind: 'unpaid' | 'voided'; binId: string }
  | { kind: 'missedVisit' }
  | { kind: 'upheld'; disputeId: string }
  | { kind: 'rated'; from: number | null; to: number | null }
);

export const emptyTally: Tally = tallySchema.parse({});

/** The median, so that one seller who came three days late does not make an agent look slow. */
function usualMs(timings: readonly Timing[]): number | null {
  const sorted = timings.map(({ ms }) => Math.max(0, ms)).sort((a, b) => a - b);
  const lower = sorted[Math.floor((sorted.length - 1) / 2)];
  const upper = sorted[Math.floor(sorted.length / 2)];
  return lower === undefined || upper === undefined ? null : Math.round((lower + upper) / 2);
}

export function trackRecordOf(tally: Tally): TrackRecord {
  const upheldDisputes = tally.upheldDisputeIds.length;
  return {
    sales: tally.sales,
    usualWeighMs: usualMs(tally.weighings),
    usualPayMs: usualMs(tally.payments),
    ...(tally.missedVisits > 0 && { missedVisits: tally.missedVisits }),
    ...(upheldDisputes > 0 && { upheldDisputes }),
  };
}

export function ratingOf({ stars, ratings }: Tally): AgentCard['rating'] {
  return { average: ratings === 0 ? 0 : Math.round((stars * 10) / ratings) / 10, count: ratings };
}
