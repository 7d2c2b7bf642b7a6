import type { Line, ProductName } from '@tunlo/contracts/cart/bin';
import { MAX_LINES } from '@tunlo/contracts/cart/limits';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import { priceIn } from '@tunlo/contracts/catalogue/prices';
import { sumOf, worthKobo } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';

/** Today's catalogue, as far as the bin in hand needs it. */
export type Products = ReadonlyMap<string, ProductSnapshot>;

export type Quantity = { productId: string; weightGrams: number };

type OfProduct = { productId: string };

export function findProduct(products: Products, productId: string): ProductSnapshot {
  const product = products.get(productId);
  if (!product) throw refuse('productNotFound');
  return product;
}

export function buyableProduct(products: Products, productId: string): ProductSnapshot {
  const product = findProduct(products, productId);
  if (product.retired) throw refuse('productRetired', { product: product.names.en });
  return product;
}

/** A line at the product's price today in that state. */
export function lineOf(
  product: ProductSnapshot,
  state: string | undefined,
  declaredGrams: number | null,
  addedAt: Instant,
): Line {
  const { id: productId, names, category, image } = product;
  const koboPerKg = priceIn(product, state);
  const untouched = { weighedGrams: null, rejection: null, note: null };
  return { productId, names, category, image, koboPerKg, addedAt, declaredGrams, ...untouched };
}

export function nameOf({ productId, names }: Line): ProductName {
  return { productId, names };
}

export function gramsOf({ weighedGrams, declaredGrams }: Line): number {
  return weighedGrams ?? declaredGrams ?? 0;
}

export function amountOf(line: Line): number {
  return line.rejection ? 0 : worthKobo(gramsOf(line), line.koboPerKg);
}

export function accepted(lines: readonly Line[]): Line[] {
  return lines.filter((line: Line): boolean => line.rejection === null);
}

export function totalsOf(lines: readonly Line[]): { weightGrams: number; totalKobo: number } {
  return { weightGrams: sumOf(accepted(lines), gramsOf), totalKobo: sumOf(lines, amountOf) };
}

export function lineFor<T extends OfProduct>(lines: readonly T[], productId: string): T | undefined {
  return lines.find((line: T): boolean => line.productId === productId);
}

/** Puts the line in the place of its product's, or else at the end. */
export function withLine<T extends OfProduct>(lines: readonly T[], line: T): T[] {
  const index = lines.findIndex(({ productId }: T): boolean => productId === line.productId);
  if (index >= 0) return lines.with(index, line);
  if (lines.length >= MAX_LINES) throw refuse('tooManyLines', { max: MAX_LINES });
  return [...lines, line];
}

export function withoutLine<T extends OfProduct>(lines: readonly T[], productId: string): T[] {
  return lines.filter((line: T): boolean => line.productId !== productId);
}

/** A retired product has no price today, so it keeps the one that was held. */
export function atTodaysPrice(line: Line, products: Products, state: string | undefined): Line {
  const product = findProduct(products, line.productId);
  return product.retired || line.rejection ? line : { ...line, koboPerKg: priceIn(product, state) };
}
