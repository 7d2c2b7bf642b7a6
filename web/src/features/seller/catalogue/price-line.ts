import type { PricePoint } from '@tunlo/contracts/catalogue/product';
import { addMs, DAY_MS, type Instant, msBetween } from '@tunlo/units/time';

const CHARTED_DAYS = 90;
/** The lowest and the highest price sit this far inside the chart, in hundredths of its height. */
const MARGIN = 12;

export interface PriceLine {
  from: Instant;
  firstKobo: number;
  lastKobo: number;
  lowKobo: number;
  highKobo: number;
  /** An SVG path across a box of 100 by 100. It runs in steps, since a price holds until the next. */
  path: string;
}

/** The prices of the charted days, oldest first, starting with the one that held when those days began. */
function recent(newestFirst: readonly PricePoint[], since: Instant): PricePoint[] {
  const within = newestFirst.filter(({ at }) => at > since);
  const earlier = newestFirst[within.length];
  return [...(earlier ? [{ ...earlier, at: since }] : []), ...within.reverse()];
}

/** Null where the price has not moved, which leaves nothing to draw. */
export function priceLine(newestFirst: readonly PricePoint[], now: Instant): PriceLine | null {
  const points = recent(newestFirst, addMs(now, -CHARTED_DAYS * DAY_MS));
  const [first, ...changes] = points;
  const last = changes.at(-1);
  if (!first || !last) return null;
  const prices = points.map(({ koboPerKg }) => koboPerKg);
  const lowKobo = Math.min(...prices);
  const highKobo = Math.max(...prices);
  if (lowKobo === highKobo) return null;
  // A phone's clock may be behind, and a price set a moment ago still needs some width to be seen.
  const spanMs = Math.max(msBetween(first.at, now), msBetween(first.at, last.at) * 1.03, 1);
  const x = (at: Instant): number => Math.round((100 * msBetween(first.at, at)) / spanMs);
  const y = (kobo: number): number =>
    Math.round(MARGIN + ((100 - 2 * MARGIN) * (highKobo - kobo)) / (highKobo - lowKobo));
  const steps = changes.map(({ at, koboPerKg }) => `H${x(at)}V${y(koboPerKg)}`).join('');
  const path = `M0 ${y(first.koboPerKg)}${steps}H100`;
  return { from: first.at, firstKobo: first.koboPerKg, lastKobo: last.koboPerKg, lowKobo, highKobo, path };
}
