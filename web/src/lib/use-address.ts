import { useLocation, useSearchParams } from 'react-router-dom';

/** An empty value takes its name out of the address. */
type Change = (values: Record<string, string>, options?: { replace: boolean }) => void;

/** What the address holds after its `?`, and a way to change some of that and keep the rest. */
export function useAddress(): [URLSearchParams, Change] {
  const [params, setParams] = useSearchParams();
  const { state } = useLocation();
  const change: Change = (values, options) => {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(values)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { ...options, state });
  };
  return [params, change];
}
