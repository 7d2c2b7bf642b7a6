import { SECOND_MS } from '@tunlo/units/time';
import { type Finding, judge, listed } from './finding.ts';

/** Well within a second factor's step of 30 s, and well over the time that an answer takes. */
const TOLERANCE_MS = 10 * SECOND_MS;

/** Call it as soon as the time has been read. */
export const aheadMsOf = (theirTime: string | Date): number => new Date(theirTime).getTime() - Date.now();

/** `aheadMs` has, by name, how far each clock is ahead of the one that `reference` names. */
export function judgeClocks(aheadMs: Readonly<Record<string, number>>, reference: string): Finding {
  const wrong = Object.entries(aheadMs)
    .filter(([, ms]) => Math.abs(ms) > TOLERANCE_MS)
    .map(
      ([name, ms]) => `${name} is ${Math.round(Math.abs(ms) / SECOND_MS)} s ${ms > 0 ? 'ahead' : 'behind'}`,
    );
  return judge('Clock', wrong.length === 0, {
    ok: `By ${reference}, the time is right in ${listed(Object.keys(aheadMs))}.`,
    mend: `By ${reference}, ${listed(wrong)}, which upsets codes and sign-ins. Turn on NTP on every machine: \`timedatectl set-ntp true\`.`,
  });
}
