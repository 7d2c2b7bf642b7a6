import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Caller } from '@tunlo/contracts/caller';
import type { NewProduct } from '@tunlo/contracts/catalogue/api';
import { KOBO_PER_NAIRA, plainNaira } from '@tunlo/units/money';
import type { SeedServices } from './services.ts';

type Sample = NewProduct & { picture: string };

type SeededProduct = { id: string; name: string; koboPerKg: number };

/** Products by the name of their picture, each with today's price. */
export type ProductsBySlug = Map<string, SeededProduct>;

/** The days on which prices were set, from the opening to the last change. */
export const PRICING_DAYS_AGO = [100, 71, 44, 23, 6] as const;

/** The price on each of those days, as a percentage of today's. Products take these in turn. */
const PRICE_PATHS = [
  [84, 92, 88, 96, 100],
  [110, 110, 100, 100, 100],
  [90, 90, 95, 95, 100],
  [92, 92, 92, 100, 100],
];

function priceAt(round: number, place: number, todayKobo: number): number {
  const percent = PRICE_PATHS[place % PRICE_PATHS.length]?.[round] ?? 100;
  return Math.round((todayKobo * percent) / 100 / KOBO_PER_NAIRA) * KOBO_PER_NAIRA;
}

/** One after another, because the catalogue shows products in the order in which they were added. */
export async function addProducts(
  services: SeedServices,
  operator: Caller,
  samplesFolder: string,
): Promise<ProductsBySlug> {
  const catalogue = services.catalogue(operator);
  const samples: Sample[] = JSON.parse(await readFile(join(samplesFolder, 'products.json'), 'utf8'));
  const products: ProductsBySlug = new Map();
  for (const [place, { picture, koboPerKg, ...fields }] of samples.entries()) {
    const file = await readFile(join(samplesFolder, 'pictures', picture), 'base64');
    const { image } = await catalogue.uploadImage({ file });
    const { id } = await catalogue.addProduct({ ...fields, image, koboPerKg: priceAt(0, place, koboPerKg) });
    products.set(basename(picture, '.svg'), { id, name: fields.names.en, koboPerKg });
  }
  return products;
}

export async function setPrices(
  services: SeedServices,
  operator: Caller,
  products: ProductsBySlug,
  round: number,
): Promise<void> {
  const rows = [...products.values()].map(
    ({ name, koboPerKg }: SeededProduct, place: number): string =>
      `${name},${plainNaira(priceAt(round, place, koboPerKg))}`,
  );
  const file = Buffer.from(['Name,Price', ...rows].join('\n')).toString('base64');
  await services.catalogue(operator).applyImport({ file });
  await services.settled(['catalogue', 'cart']);
}
