import { useMemo, useSyncExternalStore } from 'react';
import { listen } from './listen.ts';

function watching(target: EventTarget, ...events: string[]): (notify: () => void) => () => void {
  return (notify) => listen(target, events, notify);
}

const watchConnection = watching(window, 'online', 'offline');
const watchVisibility = watching(document, 'visibilitychange');

export function useOnline(): boolean {
  return useSyncExternalStore(watchConnection, () => navigator.onLine);
}

export function useTabVisible(): boolean {
  return useSyncExternalStore(watchVisibility, () => !document.hidden);
}

/** For a part that its style sheet hides on a narrower screen, so that a phone is spared drawing it. */
export function useWiderThan(px: number): boolean {
  const [watch, isWide] = useMemo(() => {
    const wide = matchMedia(`(min-width: ${px}px)`);
    return [watching(wide, 'change'), () => wide.matches] as const;
  }, [px]);
  return useSyncExternalStore(watch, isWide);
}
