import { createHash } from 'node:crypto';
import { type Category, categories } from '@tunlo/contracts/catalogue/categories';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { ImportPlan, PriceListChange, PriceListProblem } from '@tunlo/contracts/catalogue/price-list';
import { MAX_PRODUCTS } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import { type Entry, isRemark, readEntry } from './entries.ts';
import type { Table } from './table.ts';

const MOST_PROBLEMS_SHOWN = 100;
const LONGEST_QUOTE = 80;

type ProductsByName = ReadonlyMap<string, ProductSnapshot>;
type Reading = { wishes: PriceListChange[]; problems: PriceListProblem[] };

/** English names alone are sure to be unique, and a price must never go to a guess. */
function indexByName(products: readonly ProductSnapshot[]): ProductsByName {
  return new Map(
    products.map((product: ProductSnapshot): [string, ProductSnapshot] => [
      nameKey(product.names.en),
      product,
    ]),
  );
}

function readCategory(typed: string): Category | undefined {
  const key = nameKey(typed).replace(/(waste|material)s?$/, '');
  return categories.find((category: Category): boolean => category === key);
}

function wishOf(row: number, entry: Entry, products: ProductsByName): Parsed<PriceListChange> {
  const { name, koboPerKg } = entry;
  const product = products.get(nameKey(name));
  if (product) {
    const { id: productId, names, koboPerKg: wasKoboPerKg, retired } = product;
    return accept({ kind: 'reprice', row, name: names.en, koboPerKg, productId, wasKoboPerKg, retired });
  }
  if (entry.category === '') return reject('catalogue.row.unknownProduct', { name });
  const category = readCategory(entry.category);
  if (category) return accept({ kind: 'add', row, name, koboPerKg, category });
  return reject('catalogue.row.unknownCategory', { category: entry.category.slice(0, LONGEST_QUOTE) });
}

/** One wish for each product that the table names. Saying the same thing twice is no problem. */
function readWishes(table: Table, products: ProductsByName): Reading {
  const wishes = new Map<string, PriceListChange>();
  const problems: PriceListProblem[] = [];
  for (const line of table.rows) {
    if (isRemark(line, (name: string): boolean => products.has(nameKey(name)))) continue;
    const entry = readEntry(line, table);
    const wish = entry.ok ? wishOf(line.row, entry.value, products) : entry;
    if (!wish.ok) {
      problems.push({ row: line.row, cause: wish.problem });
      continue;
    }
    const { row, name, koboPerKg } = wish.value;
    const first = wishes.get(nameKey(name));
    if (!first) wishes.set(nameKey(name), wish.value);
    else if (first.koboPerKg !== koboPerKg) {
      problems.push({ row, cause: phrase('catalogue.row.repeated', { name, firstRow: first.row }) });
    }
  }
  return { wishes: [...wishes.values()], problems };
}

/** What a table of prices would do to these products. Those that it does not name are left alone. */
export function planImport(table: Table, products: readonly ProductSnapshot[]): ImportPlan {
  const { wishes, problems } = readWishes(table, indexByName(products));
  if (wishes.length === 0 && problems.length === 0) throw refuse('noPrices');
  const changes = wishes.filter(
    (wish: PriceListChange): boolean => wish.kind === 'add' || wish.koboPerKg !== wish.wasKoboPerKg,
  );
  const additions = changes.filter(({ kind }: PriceListChange): boolean => kind === 'add');
  if (products.length + additions.length > MAX_PRODUCTS) throw refuse('full', { max: MAX_PRODUCTS });
  return {
    changes,
    unchangedCount: wishes.length - changes.length,
    problems: problems.slice(0, MOST_PROBLEMS_SHOWN),
    problemCount: problems.length,
    fingerprint: createHash('sha256').update(JSON.stringify(changes)).digest('base64url'),
  };
}
