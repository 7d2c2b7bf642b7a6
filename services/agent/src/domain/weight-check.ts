import type { SteadyGap, WeighedLoad } from '@tunlo/contracts/agent/views';
import type { Load } from '@tunlo/contracts/cart/sale';
import { sumOf } from '@tunlo/units/money';

export const COMPARED_LOADS = 8;

const FEWEST_LOADS = 3;

/** Two honest scales, and a load that has dried, differ by about this much. */
const TOLERANCE = 0.02;

const STEADY_SHARE = 0.75;

export function weighedLoadOf({ id, materials, soldKobo, shortfallKobo, receivedAt }: Load): WeighedLoad {
  return {
    id,
    boughtGrams: sumOf(materials, ({ soldGrams }) => soldGrams),
    receivedGrams: sumOf(materials, ({ receivedGrams }) => receivedGrams),
    receivedAt,
    value: { boughtKobo: soldKobo, shortfallKobo },
  };
}

/** Value comes first: extra cartons must not hide missing cans. */
function gapOf({ boughtGrams, receivedGrams, value }: WeighedLoad): SteadyGap | null {
  if (value && value.shortfallKobo > value.boughtKobo * TOLERANCE) return 'short';
  if (Math.abs(receivedGrams - boughtGrams) <= boughtGrams * TOLERANCE) return null;
  return receivedGrams < boughtGrams ? 'short' : 'over';
}

/** One bad load is an accident. Most of the latest loads being off in one direction is a habit. */
export function steadyGapOf(recentLoads: readonly WeighedLoad[]): SteadyGap | null {
  const needed = Math.max(FEWEST_LOADS, recentLoads.length * STEADY_SHARE);
  const isSteady = (gap: SteadyGap): boolean =>
    recentLoads.filter((load) => gapOf(load) === gap).length >= needed;
  return (['short', 'over'] as const).find(isSteady) ?? null;
}
