import { IMAGE_PATH } from '@tunlo/contracts/catalogue/product';
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

// The worker holds the app and the products' pictures, which are the same for everyone. It has no route for
// /trpc, /api or downloads, so nothing personal passes through it.

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const SCREENS = /^\/(login|dashboard(\/[^?]*)?)?(\?|$)/;
const PAGE_DEADLINE_MS = 3000;
const MOST_PICTURES = 200;

/** Choosing another language registers the worker at another address, which installs that language's words. */
const language = new URL(self.location.href).searchParams.get('language');

function isWanted({ url }: PrecacheEntry): boolean {
  return !url.startsWith('assets/words/') || url.startsWith(`assets/words/${language}/`);
}

/** The network comes first, so a new release is on the phone at the next visit with a signal. */
async function openPage({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request);
  const inTime = await new Promise<Response | undefined>((resolve) => {
    setTimeout(resolve, PAGE_DEADLINE_MS);
    fresh.then(resolve, () => resolve(undefined));
  });
  if (inTime && inTime.status < 500) return inTime;
  return (await matchPrecache('index.html')) ?? fresh;
}

registerRoute(new NavigationRoute(openPage, { allowlist: [SCREENS] }));
precacheAndRoute(self.__WB_MANIFEST.filter(isWanted));
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith(IMAGE_PATH),
  new CacheFirst({
    cacheName: 'pictures',
    plugins: [new ExpirationPlugin({ maxEntries: MOST_PICTURES, purgeOnQuotaError: true })],
  }),
);
// Only a browser that asks for the polyfills keeps them.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/polyfills-'),
  new CacheFirst({ cacheName: 'polyfills', plugins: [new ExpirationPlugin({ maxEntries: 2 })] }),
);

void self.skipWaiting();
clientsClaim();
