import type { Load, ShortfallParts } from '@tunlo/contracts/cart/sale';
import { sumOf } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';
import { type Due, isIdle, isSent, reconsidered } from './due.ts';
import { spreadHold } from './holds.ts';

export type ShortfallRules = { percent: number; maxKobo: number };

type Weighed = Pick<Load, 'soldKobo' | 'shortfallKobo' | 'missingStorageKobo'>;

/** What the missing goods would cost if all were paid: their price, and their storage. */
function sumAtRiskKobo({ shortfallKobo, missingStorageKobo = 0 }: Weighed): number {
  return shortfallKobo + missingStorageKobo;
}

/** By value, not by weight: a little missing copper is worth more than a lot of PET. */
export function isShort(load: Weighed, rules: ShortfallRules): boolean {
  const riskKobo = sumAtRiskKobo(load);
  return riskKobo > rules.maxKobo || riskKobo * 100 > load.soldKobo * rules.percent;
}

const paysForGoods = (due: Due): boolean => due.kind !== 'profit';

/** A load that has just become short holds even what an operator had released. */
export const unreleased = (due: Due): Due => ({ ...due, released: false });

/**
 * Holds the sum at risk out of a short load's dues, and frees the rest. What has left cannot be held, so whatever of
 * it paid for the missing goods stays in the agent's exposure until the load is released.
 */
export function holdSumAtRisk(
  dues: readonly Due[],
  load: Weighed,
  parts: ShortfallParts,
  now: Instant,
): Due[] {
  const holdable = dues.filter((due) => due.status !== 'cancelled' && !due.released);
  const spread = spreadHold(
    holdable.map((due) => ({ due, amountKobo: due.amountKobo })),
    sumAtRiskKobo(load),
  );
  const heldOf = (due: Due): number => spread.get(due.id) ?? 0;
  const coveredKobo = sumOf(dues.filter(paysForGoods).filter(isIdle), heldOf);
  let uncoveredKobo = Math.max(0, load.shortfallKobo - coveredKobo);
  const partsLeft = { ...parts };

  return dues.map((due): Due => {
    const partKobo = partsLeft[due.binId] ?? 0;
    const atRiskKobo =
      paysForGoods(due) && isSent(due) ? Math.min(partKobo, uncoveredKobo, due.amountKobo) : 0;
    partsLeft[due.binId] = partKobo - atRiskKobo;
    uncoveredKobo -= atRiskKobo;
    return reconsidered({ ...due, atRiskKobo, shortLoad: heldOf(due) > 0, shortKobo: heldOf(due) }, now);
  });
}
