import { lagosDay, MINUTE_MS } from '@tunlo/units/time';
import { useSyncExternalStore } from 'react';
import { listen } from './listen.ts';

/** Timers stand still while a phone sleeps, so waking it counts too. */
function watchClock(notify: () => void): () => void {
  const timer = setInterval(notify, MINUTE_MS);
  const unlisten = listen(document, ['visibilitychange'], notify);
  return (): void => {
    clearInterval(timer);
    unlisten();
  };
}

export const lagosToday = (): string => lagosDay(new Date().toISOString());

/** The day in Lagos by the phone's clock, for a screen that may be left open past midnight. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, lagosToday);
}
