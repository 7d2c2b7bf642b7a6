import { type Door, dayHalves, type Slot } from '@tunlo/contracts/cart/collection';
import { distanceMetres, type Point } from '@tunlo/nigeria/distance';
import { centreOf } from '@tunlo/nigeria/places';

export type Visit = { id: string; collection: Omit<Door, 'address'> & Pick<Slot, 'window'> };

/** One pin, or the middle of an LGA for all of its visits that have none. */
type Halt<V> = Point & { visits: V[] };

function haltsOf<V extends Visit>(visits: readonly V[]): Halt<V>[] {
  const halts = new Map<string, Halt<V>>();
  for (const visit of visits) {
    const { location, state, lga } = visit.collection;
    const key = location ? visit.id : `${state}/${lga}`;
    const halt = halts.get(key) ?? { ...(location ?? centreOf({ state, lga })), visits: [] };
    halts.set(key, { ...halt, visits: [...halt.visits, visit] });
  }
  return [...halts.values()];
}

export function nearestFirst<P extends Point>(start: Point, points: readonly P[]): P[] {
  if (points.length === 0) return [];
  const nearest = points.reduce(
    (best: P, each: P): P => (distanceMetres(start, each) < distanceMetres(start, best) ? each : best),
  );
  return [nearest, ...nearestFirst(nearest, points.toSpliced(points.indexOf(nearest), 1))];
}

/** There is no leg beyond the last stop. */
function leg(from: Point | undefined, to: Point | undefined): number {
  return from && to ? distanceMetres(from, to) : 0;
}

/** 2-opt: reverses each stretch whose reversal makes the way shorter, and says whether there was one. */
function reverseStretches(start: Point, way: Point[]): boolean {
  let isShorter = false;
  for (let first = 0; first < way.length; first++) {
    for (let last = first + 1; last < way.length; last++) {
      const [before, after] = [way[first - 1] ?? start, way[last + 1]];
      const reversed = leg(before, way[last]) + leg(way[first], after);
      if (reversed >= leg(before, way[first]) + leg(way[last], after)) continue;
      way.splice(first, 0, ...way.splice(first, last - first + 1).reverse());
      isShorter = true;
    }
  }
  return isShorter;
}

/** Moves each stop to where it is the least detour. Nearest first leaves strays for the end, which no reversal mends. */
function moveStrays(start: Point, way: Point[]): boolean {
  let isShorter = false;
  for (const stop of [...way]) {
    const was = way.indexOf(stop);
    way.splice(was, 1);
    const detours = [start, ...way].map(
      (before: Point, at: number): number => leg(before, stop) + leg(stop, way[at]) - leg(before, way[at]),
    );
    const least = Math.min(...detours);
    const best = detours[was] === least ? was : detours.indexOf(least);
    way.splice(best, 0, stop);
    isShorter ||= best !== was;
  }
  return isShorter;
}

/** Each change saves a whole metre at least, so it ends. */
function improved<P extends Point>(start: Point, points: readonly P[]): P[] {
  const way = [...points];
  return reverseStretches(start, way) || moveStrays(start, way) ? improved(start, way) : way;
}

/** A day's visits in the order to make them: the morning's from `base`, then the afternoon's from where those end. */
export function planRound<V extends Visit>(base: Point, visits: readonly V[]): V[] {
  const byId = visits.toSorted((a: V, b: V): number => a.id.localeCompare(b.id));
  const way: Halt<V>[] = [];
  for (const window of dayHalves) {
    const start = way.at(-1) ?? base;
    const halts = haltsOf(byId.filter(({ collection }: V): boolean => collection.window === window));
    way.push(...improved(start, nearestFirst(start, halts)));
  }
  return way.flatMap((halt: Halt<V>): V[] => halt.visits);
}
