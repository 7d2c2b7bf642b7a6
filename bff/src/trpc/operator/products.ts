import { catalogueApi } from '@tunlo/contracts/catalogue/api';
import { loadCatalogue } from '../../catalogue/cache.ts';
import { checked, operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

export const productsRouter = router({
  /** Retired products too, and never from the cache: an edit must start from what is stored. */
  list: operatorProcedure.query(async ({ ctx }) => (await loadCatalogue(ctx.services.catalogue)).all),
  priceHistory: operatorProcedure
    .input(checked(catalogueApi.priceHistory.input))
    .query(({ ctx, input }) => ctx.services.catalogue.priceHistory(input)),
  uploadImage: forward('catalogue', 'uploadImage'),
  previewImport: forward('catalogue', 'previewImport'),

  add: operatorProcedure
    .input(checked(catalogueApi.addProduct.input))
    .mutation(({ ctx, input }) => ctx.edge.catalogue.changedBy(ctx.services.catalogue.addProduct(input))),

  edit: operatorProcedure
    .input(checked(catalogueApi.editProduct.input))
    .mutation(({ ctx, input }) => ctx.edge.catalogue.changedBy(ctx.services.catalogue.editProduct(input))),

  applyImport: operatorProcedure
    .input(checked(catalogueApi.applyImport.input))
    .mutation(({ ctx, input }) => ctx.edge.catalogue.changedBy(ctx.services.catalogue.applyImport(input))),
});
