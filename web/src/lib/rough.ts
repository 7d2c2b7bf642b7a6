import { DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';

export type RoughTime = { unit: 'moments' | 'minutes' | 'hours' | 'days'; count: number };

/** A length of time in the one unit that a person would say it in. */
export function roughTime(ms: number): RoughTime {
  if (ms < MINUTE_MS) return { unit: 'moments', count: 0 };
  const minutes = Math.round(ms / MINUTE_MS);
  if (minutes < 60) return { unit: 'minutes', count: minutes };
  const hours = Math.round(ms / HOUR_MS);
  return hours < 24 ? { unit: 'hours', count: hours } : { unit: 'days', count: Math.round(ms / DAY_MS) };
}

/** Tenths only for a walk measured between two exact points, and never 0, which would read as "here". */
export function roughKm(metres: number, approximate: boolean): number {
  const stepMetres = approximate || metres >= 10_000 ? 1000 : 100;
  return (Math.max(1, Math.round(metres / stepMetres)) * stepMetres) / 1000;
}
