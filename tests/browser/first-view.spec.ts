import type { Route } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { onThePhone } from './support/phone.ts';

const APP_SCRIPT = /assets\/app-/;

test('the first view of the catalogue transfers at most 250 KB', async ({ market, open }) => {
  const page = await open(await market.newUser(), 'about:blank');
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  const catalogueReads: string[] = [];
  network.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (request.url.includes('catalogue.list')) catalogueReads.push(requestId);
  });
  network.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    // A third read follows another test's change of a price, and is no part of the first view.
    if (catalogueReads.indexOf(requestId) < 2) bytes += encodedDataLength;
  });
  await network.send('Network.enable');
  const finished: string[] = [];
  page.on('requestfinished', (request) => finished.push(request.url()));
  await page.goto('/dashboard');
  await expect(page.getByText('Have space? Get paid for storage')).toBeAttached();
  // What follows the first drawing counts too: the toaster, its words, and the read that live updates begin with.
  for (const [part, times] of [
    [/toaster-/, 1],
    [/phrases-/, 1],
    [/catalogue\.list/, 2],
  ] as const)
    await expect.poll(() => finished.filter((url) => part.test(url)).length).toBeGreaterThanOrEqual(times);
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.getBoundingClientRect().top > innerHeight),
  );
  const picture = page.getByRole('article', { name: 'PET bottles' }).locator('img');
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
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
  for (const needed of [/assets\/catalogue-/, /words\/en\/seller-/, /session\.current/, /^\/images\//])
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

test("what the phone kept for one person is dropped if the sign-in is by now another's", async ({
  market,
  open,
}) => {
  const [first, second, agent] = await Promise.all([market.newUser(), market.newUser(), market.newAgent()]);
  const { id: binId } = await market.sale(first, agent, { cash: true });
  const page = await open(first, `/dashboard/sell_history/${binId}`);
  await expect.poll(() => onThePhone(page)).toContain(binId);
  await page.goto('/robots.txt');

  await page
    .context()
    .addCookies([...second.cookies].map(([name, value]) => ({ name, value, url: market.url })));
  const app = new Promise<Route>((resolve) => page.route(APP_SCRIPT, resolve));
  const answered = page.waitForResponse(/session\.current/);
  await page.goto('/dashboard/bin', { waitUntil: 'commit' });
  await answered;
  await (await app).continue();
  await expect.poll(() => onThePhone(page)).toContain(second.email);
  expect(await onThePhone(page)).not.toContain(binId);
});

test('a logout in another tab while the app is on its way still holds when it arrives', async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), '/dashboard/bin');
  const slowTab = await page.context().newPage();
  const app = new Promise<Route>((resolve) => slowTab.route(APP_SCRIPT, resolve));
  const answered = slowTab.waitForResponse(/session\.current/);
  await slowTab.goto('/dashboard/bin', { waitUntil: 'commit' });
  await answered;
  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/login');

  // With no server or other tab to put it right, it has only its old answers to go by.
  await page.close();
  await slowTab.route(/trpc/, (route) => route.abort());
  await (await app).continue();
  await expect(slowTab.getByRole('heading', { name: 'Failed to fetch user data!' })).toBeVisible();
  expect(await slowTab.evaluate(() => localStorage.length)).toBe(0);
});

test('a sell screen with no agent keeps saying so once its first answer is old', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  await market.fillBin(seller);
  const page = await open(seller, 'about:blank');
  await page.route(/live\.changes/, () => undefined);
  await page.clock.install();
  await page.goto(`/dashboard/${agent.id}/sell/${agent.id}`);
  const choose = page.getByRole('main').locator('a[href="/dashboard/get_agent"]');
  await expect(choose).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(choose).toBeVisible();
});
