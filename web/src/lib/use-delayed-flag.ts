import { useEffect, useState } from 'react';

/** Whether a condition has held for a while, so that one which passes quickly is never shown. */
export function useDelayedFlag(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return undefined;
    const timer = setTimeout(setLasted, ms, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, ms]);
  return condition && lasted;
}
