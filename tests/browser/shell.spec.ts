import type { Page } from '@playwright/test';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';

async function logIn(page: Page, { username, password }: Person) {
  await page.getByLabel('Username or email').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
}

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

test('two people share a phone, and the second sees nothing of the first in any tab', async ({
  market,
  open,
}) => {
  const [first, second] = await Promise.all([market.newUser(), market.newUser()]);
  await market.fillBin(first, { Copper: 2 });
  const page = await open(null, '/dashboard/bin');
  await expect(page).toHaveURL('/login');
  await logIn(page, first);
  await expect(page).toHaveURL('/dashboard/bin');
  await expect(page.getByRole('row', { name: /Copper wire/ })).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ username: first.username });
  const otherTab = await page.context().newPage();
  await otherTab.goto('/dashboard/bin');
  await expect(otherTab.getByRole('row', { name: /Copper wire/ })).toBeVisible();

  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/login');
  await expect(otherTab).toHaveURL('/login');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  // With the bin out of reach, anything shown of it could only come from a cache.
  await page.route(/bin\.mine/, (route) => route.abort());
  await logIn(page, second);
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByRole('button', { name: `Account: ${second.username}` })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Your bin, 0 items' })).toBeVisible();
});

test('the header searches, counts the bin, and has a menu that closes on a click outside', async ({
  market,
  open,
}) => {
  const seller = await market.newUser();
  await market.fillBin(seller, { PET: 10, Cartons: 3 });
  const page = await open(seller, '/dashboard/bin');
  await expect(page.getByRole('link', { name: 'Your bin, 2 items' })).toHaveText('2');

  await page.getByRole('button', { name: /^Account/ }).click();
  await expect(page.getByText(seller.email)).toBeVisible();
  await expect(page.getByRole('link', { name: 'My Profile' })).toHaveAttribute('href', '/dashboard/profile');
  await page.getByText('All rights reserved.').click();
  await expect(page.getByText(seller.email)).toBeHidden();
  await page.getByRole('button', { name: 'Back to top' }).click();
  expect(await page.evaluate(() => window.scrollY)).toBe(0);

  await page.getByPlaceholder('Search products...').fill(' cans & tins ');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page).toHaveURL('/dashboard?search=cans+%26+tins');
});

test('the sidebar closes on a choice up to 991 px, and shows Agents only to an agent', async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), '/dashboard/pending');
  await expect(heading(page, 'This page is for agents')).toBeVisible();
  const sidebar = page.getByRole('navigation', { name: 'Main' });
  await page.setViewportSize({ width: 991, height: 800 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(sidebar.getByRole('heading')).toHaveText(['Pages']);
  await expect(sidebar.getByRole('link')).toHaveText([
    'Home',
    'Household Waste',
    'Industrial Waste',
    'Raw Materials',
    'Bin',
    'Sell History',
    'Payment & Billing',
    'Notification',
    'Profile',
    'Settings',
    'Contact',
    'Become an Agent',
  ]);
  await sidebar.getByRole('link', { name: 'Sell History' }).click();
  await expect(heading(page, 'You have not sold anything yet')).toBeVisible();
  await expect(sidebar).toBeHidden();
  await page.setViewportSize({ width: 992, height: 800 });
  await expect(sidebar).toBeVisible();

  const agent = await market.newAgent();
  const agentsPage = await open(agent, '/dashboard/bin');
  await agentsPage.getByRole('button', { name: 'Menu' }).click();
  await expect(heading(agentsPage, 'Agents')).toBeVisible();
  await expect(agentsPage.getByRole('link', { name: /Validation|Delivery/ })).toHaveText([
    'Pending Validation',
    'Validation History',
    'Delivery History',
  ]);
  await agentsPage.keyboard.press('Escape');
  await expect(agentsPage.getByRole('dialog')).toBeHidden();

  await market.sale(await market.newUser(), agent, { until: 'submitted' });
  await expect(agentsPage.getByRole('link', { name: /^Notifications, [1-9] unread/ })).toBeVisible();
});

test('an unknown address, a missing file and a crash each get a page with a way on', async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), '/nowhere');
  await expect(heading(page, 'Page not found')).toBeVisible();

  await page.route(/assets\/sell-history-.*\.js/, (route) => route.fulfill({ status: 404 }));
  await page.goto('/dashboard/sell_history');
  await expect(heading(page, 'This screen could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(heading(page, 'Sell History')).toBeVisible();

  await page.route(/trpc\/bin\.history\?/, (route) =>
    route.fulfill({ json: [{ result: { data: { items: [{}], totals: {} } } }] }),
  );
  await page.getByRole('button', { name: 'Today' }).click();
  await expect(heading(page, 'This screen stopped working')).toBeVisible();
  await page.getByRole('link', { name: /^Your bin/ }).click();
  await expect(heading(page, 'Your Bin is currently empty...')).toBeVisible();
});

test('with the server out of reach the user is told, and is not signed out', async ({ market, open }) => {
  const page = await open(await market.newUser(), '/favicon.svg');
  await page.route(/trpc/, (route) => route.abort());
  await page.goto('/dashboard/bin');
  await expect(heading(page, 'Failed to fetch user data!')).toBeVisible();
  await expect(page.getByText('Network error: No response from the server. Please try again.')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(heading(page, 'Bin')).toBeVisible();
});
