import { shareOf } from '@tunlo/units/money';
import type { Load, SaleLine } from './sale.ts';

// The cart service books a load with these, and the console previews it with the same.

export type Material = Load['materials'][number];

export type SoldLine = Pick<SaleLine, 'productId' | 'names' | 'weightGrams' | 'amountKobo'>;

/** What was sold of each material, taken as having arrived whole. */
export function soldMaterials(lines: readonly SoldLine[]): Material[] {
  const materials = new Map<string, Material>();
  for (const { productId, names, weightGrams, amountKobo } of lines) {
    const earlier = materials.get(productId);
    const soldGrams = (earlier?.soldGrams ?? 0) + weightGrams;
    const soldKobo = (earlier?.soldKobo ?? 0) + amountKobo;
    materials.set(productId, {
      productId,
      names,
      soldGrams,
      soldKobo,
      receivedGrams: soldGrams,
      shortfallKobo: 0,
    });
  }
  return [...materials.values()];
}

export function missingGrams({
  soldGrams,
  receivedGrams,
}: Pick<Material, 'soldGrams' | 'receivedGrams'>): number {
  return Math.max(0, soldGrams - receivedGrams);
}

/** Values what is missing at the prices that were paid for it. */
export function receivedAs(material: Material, receivedGrams: number): Material {
  const { soldGrams, soldKobo } = material;
  const shortfallKobo = shareOf(soldKobo, missingGrams({ soldGrams, receivedGrams }), soldGrams);
  return { ...material, receivedGrams, shortfallKobo };
}
