import type { IntakeLine } from './intake.ts';
import type { Since } from './since.ts';
import { atAverage, freeIn, type Goods, NOTHING, negated, shifted, totalOf } from './stock.ts';

/** What a receipt's earlier corrections did. */
type Memory = Pick<IntakeLine, 'goneGrams' | 'fallen' | 'counted'>;

/** `taken` is the change to the stock. Of the value that it did not take, `foundKobo` is what counts have booked already. */
export type Absorbed = { taken: Goods; foundKobo: number; memory: Memory };

const partOf = (goods: Goods, weightGrams: number): Goods => ({
  ...atAverage(goods, weightGrams),
  freeGrams: freeIn(goods, weightGrams),
});

/** It gives back what falls took, at what they took it for, and the remainder comes at the load's own price. */
function afterRise(held: Goods, change: Goods, riseGrams: number, { fallen }: Memory): Goods {
  const back = atAverage(fallen, Math.min(riseGrams, fallen.weightGrams));
  const paidGrams = Math.max(0, riseGrams - back.weightGrams - change.freeGrams);
  const paid = {
    weightGrams: change.weightGrams - change.freeGrams,
    valueKobo: Math.max(0, change.valueKobo),
  };
  const { valueKobo } = totalOf([back, atAverage(paid, paidGrams)]);
  const freeGrams = Math.min(change.freeGrams, riseGrams);
  return shifted(held, { weightGrams: riseGrams, valueKobo, freeGrams });
}

/** The holding once it weighs `weightGrams`. */
function stockAfter(held: Goods, change: Goods, weightGrams: number, memory: Memory, since: Since): Goods {
  const came = shifted(shifted(held, totalOf([negated(since.found), memory.counted])), change);
  if (since.isIntact && came.valueKobo >= 0) {
    if (weightGrams <= came.weightGrams) return partOf(came, weightGrams);
    // A count found more than came, and that gains no value.
    const overGrams = weightGrams - came.weightGrams;
    if (came.valueKobo > held.valueKobo)
      return { ...came, weightGrams, freeGrams: came.freeGrams + overGrams };
  }
  const riseGrams = weightGrams - held.weightGrams;
  return riseGrams > 0 ? afterRise(held, change, riseGrams, memory) : partOf(held, weightGrams);
}

/** As much of an amount as lies between 0 and a limit of either sign. */
const upTo = (amount: number, limit: number): number =>
  Math.min(Math.max(amount, Math.min(limit, 0)), Math.max(limit, 0));

/** How much of a change to a receipt the stock takes. The rule is under "Corrected receipts" in docs/stock.md. */
export function absorb(held: Goods, change: Goods, memory: Memory, since: Since): Absorbed {
  const { goneGrams, fallen, counted } = memory;
  const dueGrams = change.weightGrams - upTo(change.weightGrams, goneGrams);
  const weightGrams = since.isCounted ? held.weightGrams : Math.max(0, held.weightGrams + dueGrams);
  const after = stockAfter(held, change, weightGrams, memory, since);
  const taken = { ...totalOf([after, negated(held)]), freeGrams: after.freeGrams - held.freeGrams };
  const rest = totalOf([change, negated(taken)]);
  if (since.isCounted) {
    const all = totalOf([counted, rest]);
    const { valueKobo: mostKobo } = since.found;
    const foundKobo = upTo(all.valueKobo, mostKobo) - upTo(counted.valueKobo, mostKobo);
    return { taken, foundKobo, memory: { goneGrams, fallen, counted: all } };
  }
  const out = totalOf([fallen, negated(taken)]);
  const stillOut = out.weightGrams > 0 && out.valueKobo >= 0 ? out : NOTHING;
  return {
    taken,
    foundKobo: 0,
    memory: { goneGrams: goneGrams - rest.weightGrams, fallen: stillOut, counted },
  };
}
