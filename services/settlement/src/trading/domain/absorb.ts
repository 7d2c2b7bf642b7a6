import { shareOf } from '@tunlo/units/money';
import type { Intake, IntakeLine } from './intake.ts';
import { atAverage, freeIn, type Goods, type Holding, negated, shifted, totalOf, turnover } from './stock.ts';

const BILLION = 1e9;
const FINE = 1000;

/** A price that rests on less than this part of the weight is mostly rounding. */
const LEAST_BASIS = 0.001;

/** Where a receipt's goods stand in their holding. */
export type Standing = {
  /** The part of them that is still in the average, in billionths. */
  share: number;
  /** A count has set the weight since they came. */
  isCounted: boolean;
};

export const JUST_ARRIVED: Standing = { share: BILLION, isCounted: false };

export function standingOf(held: Holding, { receivedAt }: Intake, line: IntakeLine): Standing {
  return {
    share: Math.round(BILLION * Math.exp(line.turnover - held.turnover)),
    isCounted: held.countedAt !== null && held.countedAt > receivedAt,
  };
}

/** What a receipt's changes have left undone. */
type Memory = Pick<IntakeLine, 'goneGrams' | 'countedGrams' | 'lastFall'>;

/** `taken` is the change to the stock, and `turnover` what that adds to the holding's. */
export type Absorbed = { taken: Goods; turnover: number; memory: Memory };

/** A count has already put the weight right. Otherwise a rise first makes up for what an earlier fall could not take. */
function gramsTaken(
  held: Goods,
  changeGrams: number,
  { goneGrams }: Memory,
  { isCounted }: Standing,
): number {
  if (isCounted) return 0;
  return changeGrams > 0 ? Math.max(0, changeGrams - goneGrams) : Math.max(changeGrams, 0 - held.weightGrams);
}

/** In thousandths of a gram and of a kobo, so that rounding does not shift a price. */
function finely({ weightGrams, valueKobo, freeGrams }: Goods, share: number): Goods {
  const part = (amount: number): number =>
    Math.sign(amount) * shareOf(Math.abs(amount) * FINE, share, BILLION);
  return { weightGrams: part(weightGrams), valueKobo: part(valueKobo), freeGrams: part(freeGrams) };
}

/** The holding, `finely`, had the receipt been right and the same part of it been left. Null if that is too little to price. */
function repriced(held: Goods, change: Goods, { share }: Standing, forGrams: number): Goods | null {
  const goods = shifted(finely(held, BILLION), finely(change, share));
  return goods.weightGrams > forGrams * FINE * LEAST_BASIS && goods.valueKobo >= 0 ? goods : null;
}

/** How much of a change to a receipt the stock takes: what is left is worth the average of what truly came. */
export function absorb(held: Goods, change: Goods, memory: Memory, standing: Standing): Absorbed {
  const weightGrams = gramsTaken(held, change.weightGrams, memory, standing);
  const afterGrams = held.weightGrams + weightGrams;
  const basis = repriced(held, change, standing, afterGrams);
  const priced = basis ?? (held.weightGrams > 0 || afterGrams === 0 ? held : change);
  const atPrice = totalOf([atAverage(priced, afterGrams), negated(held)]);
  // To the kobo, so that a slip and its mending leave the stock as it was, even if the slip emptied it.
  const mended = weightGrams > 0 && weightGrams === memory.lastFall?.weightGrams && memory.lastFall;
  const taken = mended || atPrice;
  const restGrams = weightGrams - change.weightGrams;
  return {
    taken: { ...taken, freeGrams: freeIn(priced, afterGrams) - held.freeGrams },
    turnover: basis ? turnover(basis.weightGrams / FINE, afterGrams) : 0,
    memory: {
      goneGrams: memory.goneGrams + (standing.isCounted ? 0 : restGrams),
      countedGrams: memory.countedGrams + (standing.isCounted ? restGrams : 0),
      lastFall: weightGrams < 0 ? negated(taken) : null,
    },
  };
}
