import { startTransition, useOptimistic } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

/** An empty value takes its name out of the address. */
type Change = (values: Record<string, string>, options?: { replace: boolean }) => void;

/** What the address holds after its `?`, and a way to change some of that and keep the rest. */
export function useAddress(): [URLSearchParams, Change] {
  const [settled, setParams] = useSearchParams();
  // The router follows a moment later, and a box being typed in must not jump back meanwhile.
  const [params, show] = useOptimistic(settled);
  const { state } = useLocation();
  const change: Change = (values, options) => {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(values)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    startTransition(() => {
      show(next);
      setParams(next, { ...options, state });
    });
  };
  return [params, change];
}
