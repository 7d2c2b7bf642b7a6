import { newProduct, productEdit } from '@tunlo/contracts/catalogue/api';
import { parseCategory } from '@tunlo/contracts/catalogue/categories';
import { ownRate, STORAGE_RANGE } from '@tunlo/contracts/catalogue/own-rates';
import type { Rates } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { checkedBy, parsedBy } from '@tunlo/contracts/fields';
import { type TranslatedLanguage, translatedLanguages } from '@tunlo/contracts/languages';
import { checkInput } from '@tunlo/contracts/problems';
import { type State, states } from '@tunlo/nigeria/states';
import { parseMoney, parsePrice, plainNaira } from '@tunlo/units/money';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { phrase } from '@tunlo/units/phrase';
import * as z from 'zod';

const { shape } = productEdit.required();

/** A list typed as one text. Its problems belong to that one field, not to an entry of it. */
function listOf(entries: z.ZodType<string[], string[]>, separator: RegExp): z.ZodType<string[], string> {
  return checkedBy(z.string(), (typed: string): Parsed<string[]> => {
    const checked = checkInput(
      entries,
      typed.split(separator).filter((entry) => entry.trim() !== ''),
    );
    if (checked.ok) return accept(checked.value);
    return { ok: false, problem: Object.values(checked.fields)[0]?.[0] ?? phrase('common.invalid') };
  });
}

function parseCount(typed: string): Parsed<number | null> {
  if (typed.trim() === '') return accept(null);
  return /^\d+$/.test(typed.trim()) ? accept(Number(typed)) : reject('common.notWhole');
}

/** Left empty, the product has no rate of its own. */
function ownRateField(parse: (typed: string) => Parsed<number>): z.ZodType<number | null, string> {
  return parsedBy(
    (typed: string): Parsed<number | null> => (typed.trim() === '' ? accept(null) : parse(typed)),
  );
}

function typedRate(product: Product | undefined, state: State | null): string {
  const koboPerKg = ownRate(product, state);
  return koboPerKg === null ? '' : plainNaira(koboPerKg);
}

const details = z.object({ description: shape.description, exemptions: listOf(shape.exemptions, /\n/) });
type TypedDetails = z.input<typeof details>;

export const productForm = z.object({
  names: newProduct.shape.names,
  category: parsedBy(parseCategory, 'common.required'),
  koboPerKg: parsedBy(parsePrice),
  statePrices: z.record(z.string(), ownRateField(parsePrice)),
  storageKoboPerKg: ownRateField((typed: string) => parseMoney(typed, STORAGE_RANGE)),
  image: z.string(),
  ...details.shape,
  translations: z.record(z.enum(translatedLanguages), details),
  searchWords: listOf(shape.searchWords, /[,\n]/),
  countPerKg: parsedBy(parseCount).pipe(shape.countPerKg),
});

export type TypedProduct = z.input<typeof productForm>;
export type ProductValues = z.output<typeof productForm>;

function typedDetails(given?: Partial<Pick<Product, 'description' | 'exemptions'>>): TypedDetails {
  return { description: given?.description ?? '', exemptions: given?.exemptions?.join('\n') ?? '' };
}

export function typedProduct(product?: Product): TypedProduct {
  const typedIn = (language: TranslatedLanguage): TypedDetails =>
    typedDetails(product?.translations?.[language]);
  return {
    names: { en: '', pcm: '', ha: '', yo: '', ig: '', ...product?.names },
    category: product?.category ?? '',
    koboPerKg: product ? plainNaira(product.koboPerKg) : '',
    statePrices: Object.fromEntries(states.map((state: State) => [state, typedRate(product, state)])),
    storageKoboPerKg: typedRate(product, null),
    image: product?.image ?? '',
    ...typedDetails(product),
    translations: { pcm: typedIn('pcm'), ha: typedIn('ha'), yo: typedIn('yo'), ig: typedIn('ig') },
    searchWords: product?.searchWords.join(', ') ?? '',
    countPerKg: String(product?.countPerKg ?? ''),
  };
}

function differing<T extends object>(before: T, after: T): Partial<T> {
  const differs = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[field as keyof T]);
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<T>;
}

/** Only what was changed is sent, so that mending a description cannot undo a price imported meanwhile. */
export function changesBetween(before: ProductValues, after: ProductValues): Partial<ProductValues> {
  const changes = differing(before, after);
  if (!changes.statePrices) return changes;
  const moved = Object.entries(changes.statePrices).filter(
    ([state, kobo]) => kobo !== before.statePrices[state],
  );
  return { ...changes, statePrices: Object.fromEntries(moved) };
}

export function ratesOf({ koboPerKg, statePrices, storageKoboPerKg }: ProductValues): Rates {
  const own = Object.entries(statePrices).flatMap(([state, kobo]) => (kobo === null ? [] : [[state, kobo]]));
  return { koboPerKg, statePrices: Object.fromEntries(own), storageKoboPerKg: storageKoboPerKg ?? undefined };
}
