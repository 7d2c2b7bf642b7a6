import { SECOND_MS } from '@tunlo/units/time';
import { useEffect, useEffectEvent } from 'react';
import { isAbandoned } from './registration-draft.ts';

/** It watches the clock, since one long timer would stand still while the phone sleeps. */
export function useWhenAbandoned(clearPassword: () => void): void {
  const onAbandoned = useEffectEvent(clearPassword);
  useEffect(() => {
    const timer = setInterval(() => isAbandoned() && onAbandoned(), SECOND_MS);
    return () => clearInterval(timer);
  }, []);
}
