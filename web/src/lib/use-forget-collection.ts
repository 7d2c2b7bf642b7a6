import { useKeptState } from './use-kept-state.ts';

export const COLLECTION_FORM = 'collection';

/** Drops what was typed into the request for a collection, so that the form begins from the last address. */
export function useForgetCollection(): () => void {
  const [, , forget] = useKeptState(`form:${COLLECTION_FORM}`, null);
  return forget;
}
