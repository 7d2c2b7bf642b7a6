import { useSyncExternalStore } from 'react';

function watching(target: EventTarget, ...events: string[]): (notify: () => void) => () => void {
  return (notify) => {
    for (const event of events) target.addEventListener(event, notify);
    return () => {
      for (const event of events) target.removeEventListener(event, notify);
    };
  };
}

const watchConnection = watching(window, 'online', 'offline');
const watchVisibility = watching(document, 'visibilitychange');

export function useOnline(): boolean {
  return useSyncExternalStore(watchConnection, () => navigator.onLine);
}

export function useTabVisible(): boolean {
  return useSyncExternalStore(watchVisibility, () => !document.hidden);
}
