import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import type { Load } from '@tunlo/contracts/cart/sale';
import type { LineView } from '@tunlo/contracts/cart/views';
import { shareOf, sumOf } from '@tunlo/units/money';
import type { Phrase } from '@tunlo/units/phrase';
import { MAX_LINE_GRAMS, parseWeight } from '@tunlo/units/weight';

const ON_THE_SCALE = { allowZero: true, maxGrams: MAX_BINS_AT_ONCE * MAX_LINE_GRAMS };

export type Material = Load['materials'][number];

/** Until its weight can be read, a material has a problem and counts as whole. */
export type Weighing = Material & { image: string; problem: Phrase | null };

type SoldLine = Pick<LineView, 'productId' | 'names' | 'image' | 'weightGrams' | 'amountKobo'>;

export function missingGrams({
  soldGrams,
  receivedGrams,
}: Pick<Material, 'soldGrams' | 'receivedGrams'>): number {
  return Math.max(0, soldGrams - receivedGrams);
}

/** The load as the cart service will reckon it, given the kg typed so far by product id. */
export function weighLoad(lines: readonly SoldLine[], typed: Record<string, string>): Weighing[] {
  const products = new Map(lines.map((line) => [line.productId, line]));
  return [...products.values()].map(({ productId, names, image }): Weighing => {
    const sold = lines.filter((line) => line.productId === productId);
    const soldGrams = sumOf(sold, (line) => line.weightGrams);
    const soldKobo = sumOf(sold, (line) => line.amountKobo);
    const weight = parseWeight(typed[productId] ?? '', ON_THE_SCALE);
    const receivedGrams = weight.ok ? weight.value : soldGrams;
    const shortfallKobo = shareOf(soldKobo, missingGrams({ soldGrams, receivedGrams }), soldGrams);
    const problem = weight.ok ? null : weight.problem;
    return { productId, names, image, soldGrams, soldKobo, receivedGrams, shortfallKobo, problem };
  });
}
