import { isDeepStrictEqual } from 'node:util';
import type { NewProduct, ProductEdit } from '@tunlo/contracts/catalogue/api';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import { ownRateChanges } from '@tunlo/contracts/catalogue/own-rates';
import type { OwnRateChange } from '@tunlo/contracts/catalogue/price-list';
import { priceIn, statesPriced } from '@tunlo/contracts/catalogue/prices';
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

/** Whether the general price changed, and the states with a price of their own, before or after, where it did. */
export type Repricing = { at: Instant; general: boolean; states: string[] };

/** A product as it is to be saved, and what the audit log says of how it came to be so. */
export type Revision = { product: Product; repricing: Repricing | null; actions: Phrase[] };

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

type OwnRates = Pick<Product, 'statePrices' | 'storageKoboPerKg'>;

function ownRatesAfter(before: OwnRates, edit: ProductEdit): OwnRates {
  const prices = Object.entries({ ...before.statePrices, ...given(edit.statePrices ?? {}) })
    .flatMap(([state, kobo]): [string, number][] => (kobo ? [[state, kobo]] : []))
    .sort(([a], [b]): number => a.localeCompare(b));
  const { storageKoboPerKg = before.storageKoboPerKg ?? null } = edit;
  return {
    ...(prices.length > 0 && { statePrices: Object.fromEntries(prices) }),
    ...(storageKoboPerKg !== null && { storageKoboPerKg }),
  };
}

function ownRateActions(before: Product | undefined, after: Product): Phrase[] {
  return ownRateChanges(before, after).map(({ state, wasKoboPerKg, koboPerKg }: OwnRateChange): Phrase => {
    const how = koboPerKg === null ? 'ended' : wasKoboPerKg === null ? 'set' : 'changed';
    return phrase(`catalogue.audit.${state ? 'statePrice' : 'storageRate'}.${how}`, {
      name: after.names.en,
      ...(state && { state }),
      ...(wasKoboPerKg !== null && { wasKoboPerKg }),
      ...(koboPerKg !== null && { koboPerKg }),
    });
  });
}

function repricingOf(before: Product, after: Product, at: Instant): Repricing | null {
  const movedIn = (state?: string): boolean => priceIn(before, state) !== priceIn(after, state);
  const states = statesPriced(before, after).filter(movedIn);
  return movedIn() || states.length > 0 ? { at, general: movedIn(), states } : null;
}

export function createProduct(id: string, fields: NewProduct & { image: string }, now: Instant): Revision {
  const { category, koboPerKg, image, description = '', exemptions = [], searchWords = [] } = fields;
  const product: Product = {
    id,
    version: 1,
    names: withoutBlanks(fields.names),
    category,
    koboPerKg,
    ...ownRatesAfter({}, fields),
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
  const repricing = { at: now, general: true, states: statesPriced(product) };
  return { product, repricing, actions: [added, ...ownRateActions(undefined, product)] };
}

function actionsBetween(before: Product, after: Product): Phrase[] {
  const name = after.names.en;
  const actions: Phrase[] = [];
  const edited = DETAILS.filter(
    (detail: Detail): boolean => !isDeepStrictEqual(before[detail], after[detail]),
  );
  if (edited.length > 0) actions.push(phrase('catalogue.audit.edited', { name, fields: edited.join(', ') }));
  if (before.koboPerKg !== after.koboPerKg) {
    const prices = { wasKoboPerKg: before.koboPerKg, koboPerKg: after.koboPerKg };
    actions.push(phrase('catalogue.audit.repriced', { name, ...prices }));
  }
  actions.push(...ownRateActions(before, after));
  if (before.retired !== after.retired) {
    actions.push(phrase(after.retired ? 'catalogue.audit.retired' : 'catalogue.audit.restored', { name }));
  }
  return actions;
}

/** Null when the edit changes nothing, so that a repeated one leaves no trace. */
export function reviseProduct(before: Product, edit: ProductEdit, now: Instant): Revision | null {
  const names = withoutBlanks({ ...before.names, ...given(edit.names ?? {}) });
  const {
    translations: _,
    statePrices: _prices,
    storageKoboPerKg: _storage,
    ...fields
  } = { ...before, ...given(edit) };
  const after: Product = {
    ...fields,
    names,
    ...ownRatesAfter(before, edit),
    ...translationsAfter(before.translations, edit.translations),
  };
  const actions = actionsBetween(before, after);
  if (actions.length === 0) return null;
  const repricing = repricingOf(before, after, now);
  const product = {
    ...after,
    version: before.version + 1,
    pricedAt: repricing?.general ? now : before.pricedAt,
  };
  return { product, repricing, actions };
}

export function snapshotOf(product: Product): ProductSnapshot {
  const { id, version, names, category, koboPerKg, image, retired } = product;
  return { id, version, names, category, koboPerKg, ...ownRatesAfter(product, {}), image, retired };
}
