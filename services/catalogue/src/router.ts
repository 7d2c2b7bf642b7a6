import type { CatalogueApi } from '@tunlo/contracts/catalogue/api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { addProduct } from './commands/add-product.ts';
import { editProduct } from './commands/edit-product.ts';
import { applyImport, previewImport } from './commands/import-price-list.ts';
import { uploadImage } from './commands/upload-image.ts';
import type { Context } from './context.ts';
import { getImage, getThumbnail } from './queries/get-image.ts';

export function handlersOf(context: Context): Handlers<CatalogueApi> {
  return {
    listProducts: (request) => context.products.page(request),
    priceHistory: ({ productId, ...request }) => context.prices.history(productId, request),
    getImage: ({ hash }) => getImage(context, hash),
    getThumbnail: ({ hash }) => getThumbnail(context, hash),
    addProduct: (fields, { caller }) => addProduct(context, caller, fields),
    editProduct: (edit, { caller }) => editProduct(context, caller, edit),
    uploadImage: ({ file }, { caller }) => uploadImage(context, caller, file),
    previewImport: ({ file }) => previewImport(context, file),
    applyImport: (upload, { caller }) => applyImport(context, caller, upload),
  };
}
