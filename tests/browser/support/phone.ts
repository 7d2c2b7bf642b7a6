import type { Page } from '@playwright/test';

/** The signal goes once the toaster has come. Before that, a problem is told in the browser's own box. */
export async function setSignal(page: Page, on: boolean): Promise<void> {
  if (!on) await page.locator('section[aria-live]').waitFor({ state: 'attached' });
  await page.context().setOffline(!on);
}

/** All that the app's database holds, as text. */
export function onThePhone(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const resultOf = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open('keyval-store');
    // Whoever opens it first makes it, and that may be this and not the app.
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('keyval'));
    const database = await resultOf(opening);
    return JSON.stringify(await resultOf(database.transaction('keyval').objectStore('keyval').getAll()));
  });
}

export function cachedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

export const installed = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);
