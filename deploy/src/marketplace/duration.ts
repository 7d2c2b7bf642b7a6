import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';

const UNIT_MS: Record<string, number> = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };

/** Reads an option such as `--every 6h`, which may be a day at most. */
export function durationMs(option: string, text: string, leastMs: number): number {
  const [, count = '', unit = ''] = /^(\d+) ?([smhd])$/.exec(text.trim().toLowerCase()) ?? [];
  const ms = Number(count) * (UNIT_MS[unit] ?? Number.NaN);
  if (ms >= leastMs && ms <= DAY_MS) return ms;
  throw new Error(
    `${option} takes a time from ${leastMs / SECOND_MS}s to 1d, such as 90s, 15m or 6h; not "${text}".`,
  );
}
