import { loadCatalogue } from '../../catalogue/cache.ts';
import { operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

const changesCatalogue = operatorProcedure.use(({ ctx, next }) => ctx.edge.catalogue.changedBy(next()));

export const productsRouter = router({
  /** Retired products too, and never from the cache: an edit must start from what is stored. */
  list: operatorProcedure.query(async ({ ctx }) => (await loadCatalogue(ctx.services.catalogue)).all),
  priceHistory: forward('catalogue', 'priceHistory', operatorProcedure),
  uploadImage: forward('catalogue', 'uploadImage'),
  previewImport: forward('catalogue', 'previewImport'),
  add: forward('catalogue', 'addProduct', changesCatalogue),
  edit: forward('catalogue', 'editProduct', changesCatalogue),
  applyImport: forward('catalogue', 'applyImport', changesCatalogue),
});
