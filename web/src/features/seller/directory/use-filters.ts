import { parseLga } from '@tunlo/nigeria/places';
import { parseState, type State } from '@tunlo/nigeria/states';
import { useSearchParams } from 'react-router-dom';

export interface Filters {
  state?: State;
  lga?: string;
  openNow: boolean;
  verifiedOnly: boolean;
}

export const noFilters: Filters = { openNow: false, verifiedOnly: false };

/** An address that names no state means the seller's own, so choosing every state needs a word. */
const EVERY_STATE = 'all';

function read(params: URLSearchParams, ownState: State | undefined): Filters {
  const switches = { openNow: params.has('openNow'), verifiedOnly: params.has('verifiedOnly') };
  const state = parseState(params.get('state') ?? ownState ?? '');
  if (!state.ok) return switches;
  const lga = parseLga(state.value, params.get('lga') ?? '');
  return { ...switches, state: state.value, lga: lga.ok ? lga.value : undefined };
}

/** Kept in the address, so that coming back from a call or a map finds the same list. */
export function useFilters(ownState: State | undefined): [Filters, (filters: Filters) => void] {
  const [params, setParams] = useSearchParams();
  function write(filters: Filters): void {
    const chosen = Object.entries({ ...filters, state: filters.state ?? EVERY_STATE }).filter(
      ([, value]) => value,
    );
    setParams(
      chosen.map(([name, value]): [string, string] => [name, String(value)]),
      { replace: true, preventScrollReset: true, flushSync: true },
    );
  }
  return [read(params, ownState), write];
}
