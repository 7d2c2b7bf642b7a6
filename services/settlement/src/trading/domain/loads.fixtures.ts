import { receivedAs } from '@tunlo/contracts/cart/materials';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { sumOf } from '@tunlo/units/money';
import { split } from './stock.ts';

/** Kg by product id. One that is left out arrived whole. */
export type Weights = Record<string, number>;

/** The load at these weights, and each sale's part of its shortfall, as the cart would tell them. */
export function weighed(load: Load, sales: readonly Sale[], kg: Weights) {
  const materials = load.materials.map((material) =>
    receivedAs(material, Math.round((kg[material.productId] ?? material.soldGrams / 1000) * 1000)),
  );
  const shares = materials.map(({ productId, shortfallKobo }) =>
    split(
      shortfallKobo,
      sales.map(({ lines }) => sumOf(lines, (line) => (line.productId === productId ? line.amountKobo : 0))),
    ),
  );
  const parts = Object.fromEntries(
    sales.map(({ binId }, index) => [binId, sumOf(shares, (share) => share[index] ?? 0)]),
  );
  return {
    load: { ...load, materials, shortfallKobo: sumOf(materials, (material) => material.shortfallKobo) },
    parts,
  };
}
