import type { Caller } from '../caller.ts';
import type { DepotSnapshot } from './events.ts';

/**
 * The first depot to be made takes this id, which sorts before all others. So every service knows the oldest depot
 * without having heard of it, and that is where a load went if it names none.
 */
export const FIRST_DEPOT_ID = '00000000-0000-7000-8000-000000000001';

/** What the first depot is called when goods arrive before anyone has made one. */
export const FIRST_DEPOT_NAME = 'Main depot';

/** Few enough to be read whole. */
export const MOST_DEPOTS = 100;

/** Where to deliver. Anyone who is signed in may know this much. */
export type DepotCard = Pick<DepotSnapshot, 'id' | 'name' | 'state' | 'address'>;

export function depotCard({ id, name, state, address }: DepotCard): DepotCard {
  return { id, name, state, address };
}

export type DepotView = DepotSnapshot & { clerks: { id: string; name: string }[] };

export const isOpen = ({ closed }: DepotSnapshot): boolean => !closed;

const idOf = ({ id }: DepotSnapshot): string => id;

/** The depots at which this member of staff works, oldest first. A clerk who was given none works at the first. */
export function workplacesOf(
  { userId, staff }: Pick<Caller, 'userId' | 'staff'>,
  depots: readonly DepotSnapshot[],
): string[] {
  if (staff === 'operator') return [...new Set([FIRST_DEPOT_ID, ...depots.map(idOf)])].sort();
  if (staff !== 'clerk') return [];
  const own = depots.filter(({ clerkIds }) => clerkIds.includes(userId));
  return own.length > 0 ? own.map(idOf).sort() : [FIRST_DEPOT_ID];
}

/** The first depot can hold goods before there is word of it. */
export function depotNameIn(depots: readonly DepotSnapshot[], depotId: string): string | null {
  const depot = depots.find(({ id }) => id === depotId);
  return depot?.name ?? (depotId === FIRST_DEPOT_ID ? FIRST_DEPOT_NAME : null);
}

const MOST_SUGGESTED = 3;

/** The few to tell an agent of: those in their state first, and none that has no address. */
export function nearestDepots(depots: readonly DepotCard[], state?: string): DepotCard[] {
  const isNear = (depot: DepotCard): number => Number(depot.state === state);
  return depots
    .filter(({ address }) => address !== '')
    .sort((a, b) => isNear(b) - isNear(a))
    .slice(0, MOST_SUGGESTED);
}

export const placeOfDepot = ({ address, state }: DepotCard): string =>
  [address, state].filter(Boolean).join(', ');
