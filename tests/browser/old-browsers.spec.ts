import type { Route } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

/** Runs in the page. It takes away some of what iOS 14 lacks, which is as near as Chromium comes to it. */
function forgetSince2020() {
  const lacks = [
    [Array.prototype, 'at', 'findLast', 'toSorted', 'toReversed', 'with'],
    [String.prototype, 'at', 'replaceAll'],
    [Object, 'hasOwn', 'groupBy'],
    [Promise, 'withResolvers'],
    [AbortSignal, 'timeout', 'any'],
    [HTMLDialogElement.prototype, 'showModal', 'show', 'close', 'open'],
    [window, 'structuredClone', 'BroadcastChannel', 'HTMLDialogElement'],
  ] as const;
  for (const [owner, ...names] of lacks) for (const name of names) Reflect.deleteProperty(owner, name);
}

test('only a browser that lacks built-ins fetches the polyfills, and with them it can sell', async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), 'about:blank');
  const polyfills: string[] = [];
  page.on('request', (request) => request.url().includes('/polyfills-') && polyfills.push(request.url()));
  const add = page.getByRole('button', { name: 'Add Cartons to bin' });
  await page.goto('/dashboard');
  await expect(add).toBeVisible();
  expect(polyfills).toEqual([]);

  await page.addInitScript(forgetSince2020);
  await page.reload();
  await add.click();
  await expect(page.getByText('Product Added Successfully')).toBeVisible();
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Bin' }).click();
  await expect(page.getByRole('row', { name: /Cartons/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(polyfills).toHaveLength(1);
});

test('a browser that cannot read the script, or runs none, gets a plain page that leads to the prices', async ({
  browser,
  open,
}) => {
  const tooOld = await open(null, 'about:blank');
  await tooOld.route(/assets\/index-.*\.js/, (route) => route.abort());
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  for (const page of [tooOld, scriptless]) {
    await page.goto('/');
    await expect(page.getByRole('link')).toHaveAttribute('href', '/prices');
    await expect(page.getByLabel('Username or email')).toBeHidden();
  }
  await scriptless.close();
});

test('the login form is there before the app, and keeps its place and what was typed', async ({
  market,
  open,
}) => {
  const { username, password } = await market.newUser();
  const page = await open(null, 'about:blank');
  const app = new Promise<Route>((resolve) => page.route(/assets\/app-/, resolve));
  await page.goto('/', { waitUntil: 'commit' });
  const secret = page.getByLabel('Password', { exact: true });
  await page.getByLabel('Username or email').fill(username);
  await secret.fill(password.slice(0, 4));
  await secret.press('Enter');
  const place = await secret.boundingBox();

  await (await app).continue();
  await expect(page.getByRole('button', { name: 'Login', exact: true })).toBeEnabled();
  await expect(page).toHaveURL('/');
  expect(await secret.boundingBox()).toEqual(place);
  await page.keyboard.type(password.slice(4));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/dashboard');
});
