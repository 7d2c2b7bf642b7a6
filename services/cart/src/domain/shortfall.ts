import { type Material, missingGrams, receivedAs, soldMaterials } from '@tunlo/contracts/cart/materials';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Load, Sale, SaleLine } from '@tunlo/contracts/cart/sale';
import { shareOf, sumOf } from '@tunlo/units/money';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import { lineFor } from './lines.ts';
import { storageRateOf } from './storage.ts';

export type Weighed = { productId: string; receivedGrams: number };

/** With no weights, all of it came. With them, a material that has none did not come at all. */
export function weighMaterials(sales: readonly Sale[], weighed?: readonly Weighed[]): Material[] {
  const materials = soldMaterials(sales.flatMap((sale: Sale): SaleLine[] => sale.lines));
  if (!weighed) return materials;
  const productIds = new Set(weighed.map(({ productId }: Weighed): string => productId));
  if (productIds.size < weighed.length) throw refuse('weighedTwice');
  if ([...productIds].some((id: string): boolean => !lineFor(materials, id))) throw refuse('notInLoad');
  return materials.map(
    (material: Material): Material =>
      receivedAs(material, lineFor(weighed, material.productId)?.receivedGrams ?? 0),
  );
}

/** The storage on what is missing of each material, at the rates of the sales that held it. */
export function missingStorageKobo(sales: readonly Sale[], materials: readonly Material[]): number {
  return sumOf(materials, (material: Material): number => {
    const ratesByGrams = sumOf(sales, (sale: Sale): number => {
      const own = sale.lines.filter(({ productId }: SaleLine): boolean => productId === material.productId);
      return sumOf(own, (line: SaleLine): number => line.weightGrams * storageRateOf(line, sale));
    });
    return shareOf(ratesByGrams, missingGrams(material), material.soldGrams * GRAMS_PER_KG);
  });
}

/** Whether these weights, read as `weighMaterials` reads them, are the load's. */
export function hasWeights({ materials }: Load, weighed?: readonly Weighed[]): boolean {
  return materials.every(
    ({ productId, soldGrams, receivedGrams }: Material): boolean =>
      receivedGrams === (weighed ? (lineFor(weighed, productId)?.receivedGrams ?? 0) : soldGrams),
  );
}

/**
 * Each sale's part of the shortfall, by bin id: a material's loss falls on the sales that held it, by value.
 * Each takes its share of what is still left, so the parts add up exactly and none exceeds its sale.
 */
export function apportion(sales: readonly Sale[], materials: readonly Material[]): Map<string, number> {
  const left = materials.map((material: Material): Material => ({ ...material }));

  function take({ productId, amountKobo }: SaleLine): number {
    const material = lineFor(left, productId);
    if (!material || amountKobo === 0) return 0;
    const partKobo = shareOf(material.shortfallKobo, amountKobo, material.soldKobo);
    material.shortfallKobo -= partKobo;
    material.soldKobo -= amountKobo;
    return partKobo;
  }

  return new Map(sales.map(({ binId, lines }: Sale): [string, number] => [binId, sumOf(lines, take)]));
}
