import { MAX_UPLOAD_BODY_BYTES } from '@tunlo/contracts/catalogue/api';
import { parseCategory } from '@tunlo/contracts/catalogue/categories';
import { priceIn } from '@tunlo/contracts/catalogue/prices';
import { IMAGE_PATH, type Product } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { searchProducts } from '@tunlo/contracts/catalogue/search';
import { wordingIn } from '@tunlo/contracts/catalogue/wording';
import { parsedBy } from '@tunlo/contracts/fields';
import { mapPage } from '@tunlo/contracts/page';
import type { State } from '@tunlo/nigeria/states';
import { plainNaira } from '@tunlo/units/money';
import * as z from 'zod';
import { loadCatalogue } from '../../catalogue/cache.ts';
import { type Call, endpoint, list } from '../endpoint.ts';
import { pageWithin } from '../paging.ts';
import { categoryNames } from '../shapes/market.ts';
import { type Shape, shapes } from '../shapes.ts';
import { flag, listOf, optional, price, text, verbatim } from '../typed.ts';
import { rateFields, ratesShape, stateField } from './product-rates.ts';
import { wordingEdit } from './product-wording.ts';

type Reader = Pick<Call, 'edge' | 'language' | 'services'>;

function productShape(product: Product, { edge, language }: Reader, state?: State): Shape<'product'> {
  return {
    id: product.id,
    ...wordingIn(product, language),
    category: categoryNames[product.category],
    price: plainNaira(priceIn(product, state)),
    ...ratesShape(product),
    image: edge.settings.PUBLIC_URL + product.image,
    quantity: 1,
  };
}

function productWithId(products: readonly Product[], wanted: string): Product {
  const product = products.find(({ id }: Product): boolean => id === wanted);
  if (!product) throw refuse('productNotFound');
  return product;
}

/** The catalogue's path for a picture that was sent as data, or as the address that a product's reply gave. */
async function imagePath(image: string | undefined, { edge, services }: Reader): Promise<string | undefined> {
  const file = /^data:[^,]*;base64,(.*)$/s.exec(image ?? '')?.[1];
  if (file !== undefined) return (await services.catalogue.uploadImage({ file })).image;
  return image?.replace(edge.settings.PUBLIC_URL + IMAGE_PATH, IMAGE_PATH);
}

const category = parsedBy(parseCategory, 'common.required').describe(
  `${Object.values(categoryNames).join(', ')}.`,
);

const inState = optional(stateField).describe("With it, `price` is that state's.");

const productFields = z.object({
  name: verbatim,
  category,
  price,
  ...rateFields,
  image: optional(text).describe(
    "A base64 `data:` address of a photo of up to 5 MB, or another product's `image`.",
  ),
  description: text.optional(),
  exemptions: optional(listOf(text)),
});

const changing = {
  access: 'operator',
  fieldNames: {
    names: 'name',
    koboPerKg: 'price',
    storageKoboPerKg: 'storage_rate',
    statePrices: 'state_prices',
    file: 'image',
  },
  bodyLimitBytes: MAX_UPLOAD_BODY_BYTES,
  reply: shapes.product,
} as const;

export const productEndpoints = [
  list({
    paths: ['/products'],
    access: 'public',
    summary: 'List what can be sold today; with a search, best match first',
    input: z.object({ search: optional(z.string().max(200)), category: optional(category), state: inState }),
    reply: shapes.product,
    async answer(call) {
      const { search = '', category: wanted } = call.input;
      const { active } = await call.edge.catalogue.read();
      const found = searchProducts(
        active.filter((product) => !wanted || product.category === wanted),
        search,
      );
      return mapPage(pageWithin(found, call.page), (product) =>
        productShape(product, call, call.input.state),
      );
    },
  }),

  endpoint({
    method: 'GET',
    paths: ['/products/{id}'],
    access: 'public',
    summary: 'Read a product, even a retired one',
    input: z.object({ state: inState }),
    reply: shapes.product,
    async answer(call) {
      return productShape(
        productWithId((await call.edge.catalogue.read()).all, call.params.id),
        call,
        call.input.state,
      );
    },
  }),

  endpoint({
    ...changing,
    method: 'POST',
    paths: ['/products'],
    summary: 'Add a product',
    input: productFields,
    takesIdempotencyKey: true,
    status: 201,
    async answer(call) {
      const { name, price: koboPerKg, storage_rate, state_prices, image, ...rest } = call.input;
      const rates = { storageKoboPerKg: storage_rate, statePrices: state_prices };
      const product = {
        ...rest,
        ...rates,
        names: { en: name },
        koboPerKg,
        image: await imagePath(image, call),
      };
      return productShape(
        await call.edge.catalogue.changedBy(call.services.catalogue.addProduct(product)),
        call,
      );
    },
  }),

  endpoint({
    ...changing,
    method: 'PUT',
    paths: ['/products/{id}'],
    summary: "Change any fields of a product, or retire it; new words are in the request's language",
    input: productFields.extend({ name: z.string(), retired: optional(flag) }).partial(),
    async answer(call) {
      const {
        name,
        description,
        exemptions,
        price: koboPerKg,
        storage_rate,
        state_prices,
        image,
        ...rest
      } = call.input;
      const stored = productWithId((await loadCatalogue(call.services.catalogue)).all, call.params.id);
      const words = wordingEdit(stored, { name, description, exemptions }, call.language);
      const rates = { storageKoboPerKg: storage_rate, statePrices: state_prices };
      const edit = { ...rest, ...rates, ...words, koboPerKg, image: await imagePath(image, call) };
      const editing = call.services.catalogue.editProduct({ ...edit, productId: call.params.id });
      return productShape(await call.edge.catalogue.changedBy(editing), call);
    },
  }),
];
