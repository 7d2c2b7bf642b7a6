import { instant } from '@tunlo/contracts/event-fields';
import { addMs, DAY_MS, type Instant, MINUTE_MS } from '@tunlo/units/time';
import * as z from 'zod';

/** What keeps the provider from paying, until the operator or the provider mends it. Each names its alert. */
export type OutageKind = 'badKey' | 'unreachable' | 'noTransfers' | 'lowBalance' | 'otp';

/** Its id is its kind. It is deleted when it ends, so that the next one is news again. */
export const outageSchema = z.object({ id: z.string(), since: instant, toldAt: instant.nullable() });
export type Outage = z.infer<typeof outageSchema>;

/** A provider that does not answer is usually back before anyone could act. */
const UNREACHABLE_PATIENCE_MS = 10 * MINUTE_MS;

/** The operator is told when an outage begins, and again for each day that it lasts. */
export function isTimeToTell({ id, since, toldAt }: Outage, now: Instant): boolean {
  if (toldAt) return addMs(toldAt, DAY_MS) <= now;
  return id !== 'unreachable' || addMs(since, UNREACHABLE_PATIENCE_MS) <= now;
}
