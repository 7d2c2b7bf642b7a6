import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { clearOfMidnight, MIDNIGHT_TIMEOUT_MS } from '@tunlo/testing/midnight';
import { type Market, openMarket } from '../../support/market.ts';
import type { Person } from '../../support/people.ts';
import { demoUrl } from './stack-urls.ts';

/** Opens a path in a browser of its own, signed in as this person or as no one. */
export type Open = (person: Person | null, path: string) => Promise<Page>;

export const test = base.extend<{ open: Open; sameDay: undefined }, { market: Market }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  market: [({}, use) => use(openMarket(demoUrl())), { scope: 'worker' }],

  sameDay: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use, { file }) => {
      await clearOfMidnight(file);
      await use(undefined);
    },
    { auto: true, timeout: MIDNIGHT_TIMEOUT_MS },
  ],

  async open({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const crashes: Error[] = [];
    await use(async (person, path) => {
      // What a login leaves besides its cookies.
      const localStorage = person ? [{ name: 'username', value: person.username }] : [];
      const context = await browser.newContext({
        storageState: { cookies: [], origins: [{ origin: demoUrl(), localStorage }] },
      });
      contexts.push(context);
      context.on('weberror', (event) => crashes.push(event.error()));
      await context.addCookies(
        [...(person?.cookies ?? [])].map(([name, value]) => ({ name, value, url: demoUrl() })),
      );
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(crashes, 'errors that a page did not catch').toEqual([]);
  },
});

export { expect };
