import { depotNameIn, MOST_DEPOTS, workplacesOf } from '@tunlo/contracts/agent/depots';
import { type DepotSnapshot, depotSnapshot } from '@tunlo/contracts/agent/events';
import type { Caller } from '@tunlo/contracts/caller';
import { refuse } from '@tunlo/contracts/stock-refusals';
import type { Connection } from 'mongoose';
import { openProjection, type Projection } from './projection.ts';

export type NamedDepot = { id: string; name: string };

/** The copy of the depots that a service keeps from `DepotChanged`. */
export type Depots = Pick<Projection<DepotSnapshot>, 'get' | 'put'> & {
  all(): Promise<DepotSnapshot[]>;
  /** Refuses an id that is no depot's. */
  named(depotId: string): Promise<NamedDepot>;
  /** Refuses one that is closed too. For whatever brings goods in. */
  open(depotId: string): Promise<NamedDepot>;
  /** Refuses a depot at which the caller does not work. Given none, it is the oldest open one at which they do. */
  workplace(caller: Pick<Caller, 'userId' | 'staff'>, depotId?: string): Promise<NamedDepot>;
};

function namedIn(depots: readonly DepotSnapshot[], id: string): NamedDepot {
  const name = depotNameIn(depots, id);
  if (name === null) throw refuse('depotNotFound');
  return { id, name };
}

const isClosedIn = (depots: readonly DepotSnapshot[], depotId: string): boolean =>
  depots.some(({ id, closed }) => id === depotId && closed);

export function openDepots(db: Connection): Depots {
  const depots = openProjection(db, { name: 'depots', schema: depotSnapshot });
  const all = (): Promise<DepotSnapshot[]> => depots.find({}, { limit: MOST_DEPOTS, sort: { _id: 1 } });
  return {
    all,
    get: depots.get,
    put: depots.put,
    named: async (depotId) => namedIn(await all(), depotId),
    async open(depotId) {
      const known = await all();
      const depot = namedIn(known, depotId);
      if (isClosedIn(known, depotId)) throw refuse('depotClosed', { depot: depot.name });
      return depot;
    },
    async workplace(caller, depotId) {
      const known = await all();
      const own = workplacesOf(caller, known);
      const id = depotId ?? own.find((ownId) => !isClosedIn(known, ownId)) ?? own[0];
      const depot = id === undefined ? null : namedIn(known, id);
      if (!depot || !own.includes(depot.id)) throw refuse('notYourDepot');
      return depot;
    },
  };
}
