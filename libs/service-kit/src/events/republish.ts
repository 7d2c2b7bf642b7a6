import type { DomainEvent } from '@tunlo/contracts/event';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { upkeepApi } from '@tunlo/contracts/upkeep-api';
import type { Handler } from '../http/router.ts';
import type { Transact } from '../transaction.ts';
import type { Tombstones } from './tombstones.ts';

/** Pages through one kind of record, and gives the events that say how each stands now. */
export type StateSource = (request: PageRequest) => Promise<Page<DomainEvent>>;

const AT_ONCE = 100;

/** Publishes one page of a service's state, and says where the next begins. */
export function republisher(
  sources: readonly StateSource[],
  transact: Transact,
  tombstones: Tombstones,
): Handler<typeof upkeepApi.republish> {
  return ({ source, cursor }) =>
    transact(async (transaction) => {
      const { items = [], nextCursor } = (await sources[source]?.({ cursor, limit: AT_ONCE })) ?? {};
      let count = 0;
      for (const { event, data } of items) {
        if (event.personOf && (await tombstones.isErased(event.personOf(data)))) continue;
        transaction.emit(event, data, { republished: true });
        count++;
      }
      const next = nextCursor ? { source, cursor: nextCursor } : { source: source + 1, cursor: null };
      return { count, next: next.source < sources.length ? next : null };
    });
}
