import { useParams, useSearchParams } from 'react-router-dom';

/** The id at the end of a screen's path. */
export function useIdInPath(): string {
  return useParams().id ?? '';
}

/** A filter kept in the address, so that Back and a reload return to the same list. */
export function useFilter(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? '', set];
}

/** The chosen one of a screen's tabs, and by default the first. */
export function useView<View extends string>(
  views: readonly [View, ...View[]],
): [View, (view: View) => void] {
  const [chosen, choose] = useFilter('view');
  return [views.find((view) => view === chosen) ?? views[0], choose];
}
