import { newId } from '@tunlo/service-kit/ids';
import type { NamedDepot } from '@tunlo/service-kit/store/depots';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import {
  type Act,
  count,
  credit,
  dispatch,
  type Goods,
  move,
  pay,
  receive,
  record,
  reversePayment,
} from './acts.ts';

const YEAR_DAYS = 365;
const MATERIALS = 12;

export const materialId = (n: number): string => `material-${n % MATERIALS}`;

/** The first buyer takes a quarter of all dispatches. */
export type Cast = { depots: NamedDepot[]; buyerIds: string[] };

type Planned = [day: number, act: Act];

function inTurn<T>(items: readonly T[], n: number): T {
  const item = items[n % items.length];
  if (item === undefined) throw new Error('A year of trade needs depots and buyers');
  return item;
}

/** By the days after its dispatch. The divisors are primes, so that no fate keeps to one buyer, depot or material. */
function settling(n: number, id: string, productId: string): Planned[] {
  const paidAfter = 10 + (n % 37);
  const fates: [applies: boolean, ...Planned][] = [
    [n % 41 === 0, 2, credit(id, productId)],
    [n % 11 === 0, 7, pay(id, 0.5)],
    [true, paidAfter, pay(id, 1)],
    [n % 97 === 0, paidAfter + 1, reversePayment(id)],
    [n % 31 === 0, paidAfter + 5, credit(id, productId)],
  ];
  const isNeverPaid = n % 29 === 0;
  return isNeverPaid ? [] : fates.flatMap(([applies, ...planned]) => (applies ? [planned] : []));
}

/** One load in, one dispatch out, and what follows them. */
function round(n: number, id: string, { depots, buyerIds }: Cast): Planned[] {
  const material = Math.floor(n / depots.length);
  const goods: Goods = {
    depot: inTurn(depots, n),
    productIds: [materialId(material), materialId(material + 1)],
  };
  const buyerId = inTurn(buyerIds, n % 4 === 0 ? 0 : Math.floor(n / 4));
  const acts: [applies: boolean, act: Act][] = [
    [n % 10 === 0, record('topUp', 300_000_00)],
    [true, receive(goods)],
    [n % 19 === 0, move(goods, inTurn(depots, n + 1))],
    [n % 53 === 0, count(goods)],
    [true, dispatch(id, goods, buyerId)],
    [n % 10 === 5, record('transport', 15_000_00)],
  ];
  return [
    ...acts.flatMap(([applies, act]): Planned[] => (applies ? [[0, act]] : [])),
    ...settling(n, id, materialId(material)),
  ];
}

/** The year up to `end`, oldest first. What would be paid after that is still owed. */
export function planYear(dispatches: number, cast: Cast, end: Instant): { at: Instant; act: Act }[] {
  const firstId = newId();
  const trade = Array.from({ length: dispatches }, (_, n) =>
    round(n, n === 0 ? firstId : newId(), cast).map(
      ([days, act]): Planned => [(YEAR_DAYS * n) / dispatches + days, act],
    ),
  );
  // These are as rare at any size, so whatever looks for them has more to pass over.
  const rare: Planned[] = [
    [1, credit(firstId)],
    ...Array.from({ length: 12 }, (_, month): Planned => [30 * (month + 1), record('vatRemitted', 1000_00)]),
  ];
  return [...trade.flat(), ...rare]
    .filter(([day]) => day < YEAR_DAYS)
    .sort(([a], [b]) => a - b)
    .map(([day, act]) => ({ at: addMs(end, Math.round((day - YEAR_DAYS) * DAY_MS)), act }));
}
