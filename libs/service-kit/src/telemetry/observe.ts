import { Refusal } from '@tunlo/contracts/refusal';
import { requestDuration, requestsTotal } from './metrics.ts';
import { inSpan } from './spans.ts';

/** `procedure` must come from our own code, never from a request: each name is a series kept for good. */
export type Observed = { procedure: string; traceparent?: unknown; input?: unknown };

/** Counts, times and traces one call. A refusal is the product working, so it is counted apart from a failure. */
export async function observe<T>(
  { procedure, traceparent, input }: Observed,
  work: () => Promise<T>,
): Promise<T> {
  const startMs = performance.now();
  let outcome = 'ok';
  try {
    return await inSpan({ name: procedure, kind: 'call', traceparent, about: input }, work);
  } catch (error) {
    outcome = error instanceof Refusal && error.kind !== 'unavailable' ? 'refused' : 'failed';
    throw error;
  } finally {
    requestsTotal.inc({ procedure, outcome });
    requestDuration.observe((performance.now() - startMs) / 1000);
  }
}
