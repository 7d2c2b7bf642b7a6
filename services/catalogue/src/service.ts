import { type CatalogueApi, catalogueApi, MAX_UPLOAD_BODY_BYTES } from '@tunlo/contracts/catalogue/api';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { domainEvent } from '@tunlo/contracts/event';
import { mapPage } from '@tunlo/contracts/page';
import { defineService, type Kit, type Wiring } from '@tunlo/service-kit/kit';
import { handlersOf } from './router.ts';
import { settings } from './settings.ts';
import { migrations } from './store/migrations.ts';
import { openPictures } from './store/pictures.ts';
import { openPrices } from './store/prices.ts';
import { openProducts } from './store/products.ts';

export const catalogueService = defineService({
  name: 'catalogue',
  api: catalogueApi,
  settings,
  migrations,
  bodyLimitBytes: MAX_UPLOAD_BODY_BYTES,
  wire({ db, clock, transact }: Kit): Wiring<CatalogueApi> {
    const stores = { products: openProducts(db), prices: openPrices(db), pictures: openPictures(db) };
    return {
      handlers: handlersOf({ clock, transact, ...stores }),
      state: [
        async (request) =>
          mapPage(await stores.products.page(request), (product) => domainEvent(ProductChanged, { product })),
      ],
    };
  },
});
