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

test('the menu is a drawer up to 991 px and a sidebar beyond, and the footer leads back to the top', async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), '/dashboard');
  await expect(page.getByRole('article', { name: 'PET bottles' })).toBeVisible();
  const toTop = page.getByRole('button', { name: 'Back to top' });
  await toTop.scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
  await toTop.click();
  expect(await page.evaluate(() => window.scrollY)).toBe(0);

  const sidebar = page.getByRole('navigation', { name: 'Main' });
  await page.setViewportSize({ width: 991, height: 800 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(sidebar).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: 'Menu' }).click();
  await sidebar.getByRole('link', { name: 'Sell History' }).click();
  await expect(heading(page, 'You have not sold anything yet')).toBeVisible();
  await expect(sidebar).toBeHidden();
  await page.setViewportSize({ width: 992, height: 800 });
  await expect(sidebar).toBeVisible();
});

test('a screen whose file is missing says so, and a reload brings it', async ({ market, open }) => {
  const page = await open(await market.newUser(), 'about:blank');
  await page.route(/assets\/sell-history-.*\.js/, (route) => route.fulfill({ status: 404 }));
  await page.goto('/dashboard/sell_history');
  await expect(heading(page, 'This screen could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(heading(page, 'Sell History')).toBeVisible();
});

test('each role lands on its own first screen, from a login, the first page and the installed app', async ({
  market,
  open,
  request,
}) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  const { start_url: installed } = await (await request.get('/manifest.webmanifest')).json();
  const page = await open(null, '/login');
  await logIn(page, agent);
  await expect(page).toHaveURL('/dashboard/today');
  await page.goto('/');
  await expect(page).toHaveURL('/dashboard/today');
  await expect(await open(seller, installed)).toHaveURL('/dashboard');
  await expect(await open(await market.operator(), installed)).toHaveURL('/dashboard/operator');
});

test('at 200% text the tab bar holds its words in every language, and covers no action', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  await market.fillBin(seller);
  for (const person of [agent, seller]) {
    const page = await open(person, '/dashboard');
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    const bar = page.getByRole('navigation').last();
    for (const language of ['pcm', 'ha', 'yo', 'ig', 'en'] as const) {
      await person.api.account.updateProfile.mutate({ language });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      const spilling = await bar.evaluate(({ children }) =>
        [...children]
          .filter((tab) => tab.scrollWidth > tab.clientWidth || tab.scrollHeight > tab.clientHeight)
          .map((tab) => tab.textContent),
      );
      expect(spilling, language).toEqual([]);
    }
    if (person === agent) continue;
    await page.getByRole('article', { name: 'Cartons' }).scrollIntoViewIfNeeded();
    const [action, tabs] = await Promise.all([
      page.getByRole('button', { name: 'Get an Agent' }).boundingBox(),
      bar.boundingBox(),
    ]);
    expect(tabs.y + tabs.height).toBeCloseTo(740, 0);
    expect(action.y + action.height).toBeLessThan(tabs.y);
  }
});
