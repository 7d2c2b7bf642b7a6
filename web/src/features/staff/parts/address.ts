import { useParams } from 'react-router-dom';
import { useAddress } from '../../../lib/use-address.ts';

/** The id at the end of a screen's path. */
export function useIdInPath(): string {
  return useParams().id ?? '';
}

/** A filter kept in the address, so that Back and a reload return to the same list. */
export function useFilter(name: string): [string, (value: string) => void] {
  const [params, change] = useAddress();
  return [params.get(name) ?? '', (value: string): void => change({ [name]: value }, { replace: true })];
}

/** The chosen one of a screen's tabs, and by default the first. */
export function useView<View extends string>(
  views: readonly [View, ...View[]],
): [View, (view: View) => void] {
  const [chosen, choose] = useFilter('view');
  return [views.find((view) => view === chosen) ?? views[0], choose];
}
