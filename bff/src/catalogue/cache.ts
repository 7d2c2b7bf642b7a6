import type { Product } from '@tunlo/contracts/catalogue/product';
import type { Invalidation } from '@tunlo/contracts/live';
import { everyItem, MAX_PAGE_SIZE, type Page } from '@tunlo/contracts/page';
import type { Bus } from '@tunlo/service-kit/nats/bus';
import type { Services } from '../services.ts';
import { ttlCache } from './ttl-cache.ts';

/** A change invalidates the cache at once. Should the invalidation be lost, the change still shows within 5 seconds. */
const TTL_MS = 4000;

export type Catalogue = {
  /** Retired products too. */
  all: Product[];
  /** What can be sold today. */
  active: Product[];
};

export type CatalogueCache = {
  read(): Promise<Catalogue>;
  /** Wraps a call that changes the catalogue, so that whoever made it sees the result in their next read. */
  changedBy<T>(change: Promise<T>): Promise<T>;
};

export async function loadCatalogue(service: Services['catalogue']): Promise<Catalogue> {
  const all: Product[] = [];
  const readPage = (cursor: string | null): Promise<Page<Product>> =>
    service.listProducts({ cursor, limit: MAX_PAGE_SIZE });
  for await (const product of everyItem(readPage)) all.push(product);
  return { all, active: all.filter(({ retired }: Product): boolean => !retired) };
}

export function cacheCatalogue(service: Services['catalogue'], bus: Bus): CatalogueCache {
  const { read, clear } = ttlCache(() => loadCatalogue(service), TTL_MS);
  bus.onInvalidation(({ topic }: Invalidation): void => {
    if (topic === 'catalogue') clear();
  });
  bus.onConnect(clear);
  return { read, changedBy: <T>(change: Promise<T>): Promise<T> => change.finally(clear) };
}
