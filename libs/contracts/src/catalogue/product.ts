import type * as z from 'zod';
import type { pricePoint, productSchema } from './product-schema.ts';

/** The catalogue is small enough to be held whole by the BFF and by a phone, and this keeps it so. */
export const MAX_PRODUCTS = 1000;

/** A product's `image` is this, followed by the hash of the picture's bytes. */
export const IMAGE_PATH = '/images/';

/** After a product's `image`, this names a small JPEG of it, for browsers that show neither SVG nor WebP. */
export const THUMBNAIL_SUFFIX = '.jpg';

export type Product = z.infer<typeof productSchema>;
export type PricePoint = z.infer<typeof pricePoint>;

export type Picture = { contentType: string; base64: string };
