import type { Query, QueryClient, QueryKey } from '@tanstack/react-query';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { Days } from '@tunlo/contracts/days';
import { DAY_MS } from '@tunlo/units/time';
import { noteStorageFailure } from '../storage.ts';
import { changeRecord, phoneOwner, readRecord } from './phone-store.ts';

/** The procedures whose answers are needed with no signal, and how many of each are kept. */
const PERSISTED: [area: string, procedure: string, most: number][] = [
  ['session', 'current', 1],
  ['catalogue', 'list', 1],
  ['bin', 'mine', 1],
  ['bin', 'earnings', 1],
  ['bin', 'history', 4],
  ['bin', 'get', 50],
  ['receipts', 'get', 50],
  ['agents', 'get', 10],
  ['collections', 'rounds', 1],
];

export interface PersistedQuery {
  queryKey: QueryKey;
  data: unknown;
  updatedAt: number;
}

/** What the phone holds for whoever is signed in on it. */
export async function loadPersistedQueries(): Promise<PersistedQuery[]> {
  const owner = phoneOwner();
  return (owner && (await readRecord<PersistedQuery[]>('reads', owner).catch(noteStorageFailure))) || [];
}

/** A sale or receipt that the phone kept before they carried `money` cannot be drawn, and is read afresh. */
function canBeDrawn({ data }: PersistedQuery): boolean {
  const text = JSON.stringify(data);
  return !text.includes('"soldAt":') || text.includes('"money":');
}

/** A phone with no signal never hears that a bin was withdrawn, so the addresses of a round lapse by themselves. */
function hasLapsed({ queryKey: [path], updatedAt }: PersistedQuery): boolean {
  return String(path) === 'collections,rounds' && Date.now() - updatedAt > 2 * DAY_MS;
}

/** Each answer is shown at once, and asked for again as soon as a screen uses it. */
export function restoreQueries(client: QueryClient, reads: PersistedQuery[]): void {
  for (const [area, procedure] of PERSISTED)
    client.setQueryDefaults([[area, procedure]], { gcTime: Infinity });
  for (const { queryKey, data, updatedAt } of reads.filter((read) => canBeDrawn(read) && !hasLapsed(read)))
    client.setQueryData(queryKey, data, { updatedAt });
  void client.invalidateQueries({ refetchType: 'none' });
}

/** A list's filtered answers must not crowd out the whole one, on which its screen opens. */
function isDated({ queryKey: [, call] }: PersistedQuery): boolean {
  const { from, to } = (call as { input?: Days } | undefined)?.input ?? {};
  return Boolean(from || to);
}

function queriesToPersist(client: QueryClient): PersistedQuery[] {
  // A seller's address is kept for their agent in the round alone, which is the one answer that is always renewed.
  const isKept = ({ state: { data } }: Query): boolean =>
    data !== undefined && (data as Partial<BinSummary> | null)?.collection?.side !== 'agent';
  return PERSISTED.flatMap(([area, procedure, most]) =>
    client
      .getQueryCache()
      .findAll({ queryKey: [[area, procedure]], predicate: isKept })
      .map(({ queryKey, state }) => ({ queryKey, data: state.data, updatedAt: state.dataUpdatedAt }))
      .sort((a, b) => Number(isDated(a)) - Number(isDated(b)) || b.updatedAt - a.updatedAt)
      .slice(0, most),
  );
}

/** Copies answers to the phone as they come, until the returned function is called. */
export function persistQueries(client: QueryClient, username: string): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function saveSoon(): void {
    // A batch's answers arrive together, and are saved together.
    clearTimeout(timer);
    timer = setTimeout(() =>
      changeRecord('reads', username, () => queriesToPersist(client)).catch(noteStorageFailure),
    );
  }

  saveSoon();
  const unsubscribe = client.getQueryCache().subscribe((event) => {
    if (event.type === 'updated' && event.action.type === 'success') saveSoon();
  });
  return (): void => {
    clearTimeout(timer);
    unsubscribe();
  };
}
