import { isDeepStrictEqual } from 'node:util';
import type { NewProduct, ProductEdit } from '@tunlo/contracts/catalogue/api';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { type Names, translatedLanguages } from '@tunlo/contracts/languages';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';

const DETAILS = [
  'names',
  'category',
  'image',
  'description',
  'exemptions',
  'translations',
  'searchWords',
  'countPerKg',
] as const;
type Detail = (typeof DETAILS)[number];

/** A product as it is to be saved, and what the audit log says of how it came to be so. */
export type Revision = { product: Product; repriced: boolean; deeds: Phrase[] };

function given<T extends object>(fields: T): Partial<T> {
  const entries = Object.entries(fields).filter(
    ([, value]: [string, unknown]): boolean => value !== undefined,
  );
  return Object.fromEntries(entries) as Partial<T>;
}

function withoutBlanks(names: Names): Names {
  const entries = Object.entries(names).filter(([, name]: [string, string]): boolean => Boolean(name));
  return { ...Object.fromEntries(entries), en: names.en };
}

/** The translations after an edit, with nothing empty kept: what is missing is read in English. */
function translationsAfter(
  before: Product['translations'],
  edit: Product['translations'],
): Pick<Product, 'translations'> {
  const entries = translatedLanguages.flatMap((language) => {
    const { description, exemptions } = { ...before?.[language], ...given(edit?.[language] ?? {}) };
    const kept = { ...(description && { description }), ...(exemptions?.length && { exemptions }) };
    return Object.keys(kept).length > 0 ? [[language, kept]] : [];
  });
  return entries.length > 0 ? { translations: Object.fromEntries(entries) } : {};
}

export function createProduct(id: string, fields: NewProduct & { image: string }, now: Instant): Revision {
  const { category, koboPerKg, image, description = '', exemptions = [], searchWords = [] } = fields;
  const product: Product = {
    id,
    version: 1,
    names: withoutBlanks(fields.names),
    category,
    koboPerKg,
    image,
    retired: false,
    description,
    exemptions,
    ...translationsAfter(undefined, fields.translations),
    searchWords,
    countPerKg: fields.countPerKg ?? null,
    pricedAt: now,
  };
  const added = phrase('catalogue.audit.added', { name: product.names.en, koboPerKg });
  return { product, repriced: true, deeds: [added] };
}

function deedsBetween(before: Product, after: Product): Phrase[] {
  const name = after.names.en;
  const deeds: Phrase[] = [];
  const edited = DETAILS.filter(
    (detail: Detail): boolean => !isDeepStrictEqual(before[detail], after[detail]),
  );
  if (edited.length > 0) deeds.push(phrase('catalogue.audit.edited', { name, fields: edited.join(', ') }));
  if (before.koboPerKg !== after.koboPerKg) {
    const prices = { wasKoboPerKg: before.koboPerKg, koboPerKg: after.koboPerKg };
    deeds.push(phrase('catalogue.audit.repriced', { name, ...prices }));
  }
  if (before.retired !== after.retired) {
    deeds.push(phrase(after.retired ? 'catalogue.audit.retired' : 'catalogue.audit.restored', { name }));
  }
  return deeds;
}

/** Null when the edit changes nothing, so that a repeated one leaves no trace. */
export function reviseProduct(before: Product, edit: ProductEdit, now: Instant): Revision | null {
  const names = withoutBlanks({ ...before.names, ...given(edit.names ?? {}) });
  const { translations: _, ...fields } = { ...before, ...given(edit) };
  const after: Product = { ...fields, names, ...translationsAfter(before.translations, edit.translations) };
  const deeds = deedsBetween(before, after);
  if (deeds.length === 0) return null;
  const repriced = after.koboPerKg !== before.koboPerKg;
  const product = { ...after, version: before.version + 1, pricedAt: repriced ? now : before.pricedAt };
  return { product, repriced, deeds };
}

export function snapshotOf({
  id,
  version,
  names,
  category,
  koboPerKg,
  image,
  retired,
}: Product): ProductSnapshot {
  return { id, version, names, category, koboPerKg, image, retired };
}
