import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import { type Material, receivedAs, type SoldLine, soldMaterials } from '@tunlo/contracts/cart/materials';
import type { Phrase } from '@tunlo/units/phrase';
import { MAX_LINE_GRAMS, parseWeight } from '@tunlo/units/weight';

export const ON_THE_SCALE = { allowZero: true, maxGrams: MAX_BINS_AT_ONCE * MAX_LINE_GRAMS };

/** Until its weight can be read, a material has a problem and counts as whole. */
export type Weighing = Material & { image: string; problem: Phrase | null };

/** The load as the cart service will reckon it, given the kg typed so far by product id. */
export function weighLoad(
  lines: readonly (SoldLine & { image: string })[],
  typed: Record<string, string>,
): Weighing[] {
  return soldMaterials(lines).map((material): Weighing => {
    const image = lines.find(({ productId }) => productId === material.productId)?.image ?? '';
    const weight = parseWeight(typed[material.productId] ?? '', ON_THE_SCALE);
    return weight.ok
      ? { ...receivedAs(material, weight.value), image, problem: null }
      : { ...material, image, problem: weight.problem };
  });
}

/** Damp, or a kind scale, can add a quarter, and any scale a few hundred grams. More is most often a slip. */
export function isUnlikely({ soldGrams, receivedGrams }: Material): boolean {
  return receivedGrams - soldGrams > Math.max(soldGrams / 4, 200);
}
