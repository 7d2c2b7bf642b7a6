import { parseState, states } from '@tunlo/nigeria/states';
import * as z from 'zod';
import { id, kobo, koboPerKg, parsedBy, text } from '../fields.ts';
import { translatedLanguages } from '../languages.ts';
import { type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { categories } from './categories.ts';
import { STORAGE_RANGE } from './own-rates.ts';
import type { ImportPlan } from './price-list.ts';
import type { Picture, PricePoint, Product } from './product.ts';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
const MAX_BASE64_LENGTH = Math.ceil(MAX_FILE_BYTES / 3) * 4;
/** The largest request that carries a file. */
export const MAX_UPLOAD_BODY_BYTES = MAX_BASE64_LENGTH + 64 * 1024;
export const FILE_DEADLINE_MS = 30_000;

/** A file's bytes in base64. */
export const file = z
  .string()
  .min(1, 'catalogue.fileEmpty')
  .max(MAX_BASE64_LENGTH, 'catalogue.fileTooLarge')
  .regex(/^[A-Za-z0-9+/]*={0,2}$/, 'catalogue.fileNotBase64');

export const productName = text({ max: 80 });
const translatedName = text({ max: 80, mayBeEmpty: true }).optional();

function textList(most: number, longest: number): z.ZodType<string[], string[]> {
  return z
    .array(text({ max: longest, mayBeEmpty: true }))
    .max(most)
    .transform((entries: string[]): string[] => [...new Set(entries.filter(Boolean))]);
}

const details = z.object({
  description: text({ max: 1000, mayBeEmpty: true, paragraphs: true }),
  exemptions: textList(20, 200),
});

const productFields = z.object({
  names: z.object({
    en: productName,
    pcm: translatedName,
    ha: translatedName,
    yo: translatedName,
    ig: translatedName,
  }),
  category: z.enum(categories),
  koboPerKg,
  /** States that are left out keep their prices, and null puts one back on the general price. */
  statePrices: z.partialRecord(z.enum(states), koboPerKg.nullable()),
  /** Null for the default. */
  storageKoboPerKg: kobo(STORAGE_RANGE).nullable(),
  /** A path that `uploadImage` gave. A product added without one gets a plain picture. */
  image: text({ max: 200 }),
  ...details.shape,
  translations: z.partialRecord(z.enum(translatedLanguages), details.partial()),
  searchWords: textList(30, 40),
  countPerKg: z.int().min(1).max(1000).nullable(),
});

export const newProduct = productFields.partial().required({ names: true, category: true, koboPerKg: true });
export type NewProduct = z.output<typeof newProduct>;

/** Whatever is left out stays as it is, each language's words included. An empty translation is removed. */
export const productEdit = productFields
  .extend({ names: productFields.shape.names.partial(), retired: z.boolean() })
  .partial();
export type ProductEdit = z.output<typeof productEdit>;

export const catalogueApi = {
  /** Every product, the retired ones too, in the order in which they were added. */
  listProducts: query({ access: 'public', input: z.object(pageFields), output: returns<Page<Product>>() }),
  /** What was paid in a state, or with none the general price. Newest first. */
  priceHistory: query({
    access: 'public',
    input: z.object({ productId: id, state: parsedBy(parseState).optional(), ...pageFields }),
    output: returns<Page<PricePoint>>(),
  }),
  getImage: query({ access: 'public', input: z.object({ hash: id }), output: returns<Picture>() }),
  /** The same picture as a small JPEG. */
  getThumbnail: query({ access: 'public', input: z.object({ hash: id }), output: returns<Picture>() }),

  addProduct: mutation({ access: 'operator', seenBy: 'cart', input: newProduct, output: returns<Product>() }),
  /** Also retires and restores, by `retired`. */
  editProduct: mutation({
    access: 'operator',
    seenBy: 'cart',
    input: productEdit.extend({ productId: id }),
    output: returns<Product>(),
    repeatable: true,
  }),
  uploadImage: mutation({
    access: 'operator',
    input: z.object({ file }),
    output: returns<{ image: string }>(),
    repeatable: true,
    deadlineMs: FILE_DEADLINE_MS,
  }),
  /** Changes nothing. It is a mutation because a file does not fit in a query's URL. */
  previewImport: mutation({
    access: 'operator',
    input: z.object({ file }),
    output: returns<ImportPlan>(),
    repeatable: true,
    deadlineMs: FILE_DEADLINE_MS,
  }),
  applyImport: mutation({
    access: 'operator',
    seenBy: 'cart',
    input: z.object({ file, fingerprint: id.optional() }),
    output: returns<ImportPlan>(),
    deadlineMs: FILE_DEADLINE_MS,
  }),
} satisfies Api;

export type CatalogueApi = typeof catalogueApi;
