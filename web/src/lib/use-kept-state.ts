import { type Dispatch, type SetStateAction, useCallback, useRef, useState } from 'react';
import { useUser } from './session.ts';
import { DRAFTS_KEY, tabStorage } from './storage.ts';

function readAll(): Record<string, unknown> {
  return JSON.parse(tabStorage.getItem(DRAFTS_KEY) ?? '{}');
}

function write(key: string, value: unknown): void {
  tabStorage.setItem(DRAFTS_KEY, JSON.stringify({ ...readAll(), [key]: value }));
}

/**
 * State that outlasts Back and a reload, for this user in this tab, until they log out. `name` is read once, on
 * mounting. The third item forgets what is kept, and leaves the screen as it is.
 */
export function useKeptState<T>(name: string, initial: T): [T, Dispatch<SetStateAction<T>>, () => void] {
  const key = `${useUser().id}:${name}`;
  const [value, setValue] = useState(() => (readAll()[key] as T | undefined) ?? initial);
  const latest = useRef(value);
  const keep = useCallback(
    (next: SetStateAction<T>): void => {
      latest.current = next instanceof Function ? next(latest.current) : next;
      // At once, and not in an effect: the page may be on its way out.
      write(key, latest.current);
      setValue(latest.current);
    },
    [key],
  );
  const forget = useCallback((): void => write(key, undefined), [key]);
  return [value, keep, forget];
}
