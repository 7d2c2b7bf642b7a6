import type { Route } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

const APP_SCRIPT = /assets\/app-/;

test('the first view of the catalogue transfers at most 250 KB', async ({ market, open }) => {
  const page = await open(await market.newUser(), 'about:blank');
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on('Network.loadingFinished', ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await network.send('Network.enable');
  await page.goto('/dashboard');
  await expect(page.getByText('Have space? Get paid for storage')).toBeAttached();
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.getBoundingClientRect().top > innerHeight),
  );
  console.info(`The first view of the catalogue transferred ${bytes} bytes.`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test("a screen's code, words, data and pictures are asked for before the app has arrived, and only once", async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), 'about:blank');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const app = new Promise<Route>((resolve) => page.route(APP_SCRIPT, resolve));
  // Its start would read everything again.
  await page.route(/live\.changes/, () => undefined);
  await page.goto('/dashboard', { waitUntil: 'commit' });
  for (const needed of [/assets\/browse-/, /words\/en\/seller-/, /session\.current/, /^\/images\//])
    await expect.poll(() => asked).toContainEqual(expect.stringMatching(needed));

  await (await app).continue();
  await expect(page.getByText('Have space? Get paid for storage')).toBeAttached();
  expect(asked.filter((path) => path.includes('catalogue.list'))).toHaveLength(1);
});

test('an app that cannot be downloaded says so, and offers another try', async ({ open }) => {
  const page = await open(null, 'about:blank');
  await page.route(APP_SCRIPT, (route) => route.abort());
  await page.goto('/login');
  await expect(page.getByRole('alert')).toContainText('Tunlo could not be loaded');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByLabel('Username or email')).toBeVisible();
});
