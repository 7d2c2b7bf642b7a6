import type { Page } from '@playwright/test';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { cachedPaths, installed, onThePhone, setSignal } from './support/phone.ts';
import { startReleases } from './support/releases.ts';
import { expectUsable } from './support/usable.ts';

const total = (page: Page) => page.getByRole('region', { name: 'Total price' });

async function kgInBin(seller: Person) {
  const { lines } = await seller.api.bin.mine.query();
  return Object.fromEntries(lines.map((line) => [line.names.en, line.weightGrams / 1000]));
}

test.describe('with the app installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a seller sees prices and a receipt with no signal, and her changes arrive once, in order', async ({
    market,
    open,
  }) => {
    const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
    const { sale } = await market.sale(seller, agent, { cash: true, lines: { Brass: 2 } });
    const page = await open(seller, '/dashboard');
    await installed(page);
    await expect.poll(() => onThePhone(page)).toContain('["receipts","get"]');
    const cached = await cachedPaths(page);
    expect(cached.filter((path) => /operator|words\/(?!en)|^\/(trpc|api|reports)/.test(path))).toEqual([]);
    expect(await (await page.request.get('/manifest.webmanifest')).json()).toMatchObject({
      display: 'standalone',
    });

    await setSignal(page, false);
    await page.reload();
    await expect(page.getByText(/^Prices are from \d+ \w+ \d{4}/)).toBeVisible();
    await expect(page.getByRole('article', { name: 'PET bottles' })).toContainText('₦250');
    await button(page, 'Add PET bottles to bin').click();
    await expect(page.getByText('Saved on this phone.')).toBeVisible();
    await button(page, 'Add Cartons to bin').click();
    await page.getByRole('link', { name: 'Your bin, 2 items' }).click();
    await button(page, 'Increase PET bottles').click({ clickCount: 2 });
    await button(page, 'Remove Cartons').click();
    await expect.poll(() => onThePhone(page)).toContain('"kind":"remove"');
    await page.reload();
    await expect(total(page)).toContainText('₦750.00 3 kg');
    await expect(page.getByText('5 changes to your bin are waiting')).toBeVisible();
    await expectUsable(page);

    const otherTab = await page.context().newPage();
    await otherTab.goto('/dashboard/sell_history');
    await otherTab.getByRole('link', { name: 'Brass' }).click();
    await otherTab.getByRole('link', { name: 'Receipt' }).click();
    await expect(otherTab.getByRole('heading', { name: `Receipt ${sale?.number}` })).toBeVisible();
    await expect(otherTab.getByRole('main')).toContainText('Brass');
    expect(await kgInBin(seller)).toEqual({});

    await setSignal(page, true);
    for (const tab of [page, otherTab]) await expect(tab.getByText(/waiting to be sent/)).toBeHidden();
    await expect.poll(() => seller.api.bin.mine.query()).toMatchObject({ weightGrams: 3000, revision: 5 });
    await expect(page.getByText('were not made')).toBeHidden();
  });

  test('logging out with no signal leaves nothing for the next person', async ({ market, open }) => {
    const [first, second] = await Promise.all([market.newUser(), market.newUser()]);
    await market.fillBin(first, { Copper: 2 });
    const page = await open(first, '/dashboard/bin');
    await installed(page);
    await setSignal(page, false);
    await button(page, 'Increase Copper wire').click();
    await expect.poll(() => onThePhone(page)).toMatch(new RegExp(`"waiting":\\[{.*${first.email}`));

    await button(page, /^Account/).click();
    await button(page, 'Logout').click();
    await button(page, 'Log out anyway').click();
    await expect(page).toHaveURL('/login');
    await expect.poll(() => onThePhone(page)).toBe('[]');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await page.goto('/dashboard/bin');
    await expect(page).toHaveURL('/login');

    await setSignal(page, true);
    expect((await page.request.post('/trpc/bin.mine', { data: {} })).status()).toBe(401);
    await page.getByLabel('Username or email').fill(second.username);
    await page.getByLabel('Password', { exact: true }).fill(second.password);
    await button(page, 'Login').click();
    await expect(page.getByText('Your Bin is currently empty...')).toBeVisible();
    expect(await kgInBin(second)).toEqual({});
    expect(await first.api.session.current.query()).toMatchObject({ user: null });
  });

  test('it starts with no signal in the language that was chosen', async ({ market, open }) => {
    const seller = await market.newUser();
    await seller.api.account.updateProfile.mutate({ language: 'ha' });
    const page = await open(seller, '/dashboard/bin');
    await installed(page);
    await expect.poll(() => cachedPaths(page)).toContainEqual(expect.stringMatching(/words\/ha\/seller-/));
    await expect.poll(() => onThePhone(page)).toContain('["catalogue","list"]');
    await setSignal(page, false);
    await page.goto('/dashboard');
    await expect(page.getByText(/^Wannan farashi na/)).toBeVisible();
    await expect(page.getByRole('button', { name: /^Saka .* a kwando$/ }).first()).toBeVisible();
  });

  test('a new release replaces the installed one, and sends the changes that the old one kept', async ({
    market,
    open,
  }) => {
    const releases = await startReleases(market.url);
    const seller = await market.newUser();
    const page = await open(seller, `${releases.url}/dashboard`);
    await installed(page);
    await setSignal(page, false);
    await button(page, 'Add PET bottles to bin').click();
    await expect.poll(() => onThePhone(page)).toContain('"kind":"set"');
    await page.goto('about:blank');

    releases.publishNext();
    await setSignal(page, true);
    await page.goto(`${releases.url}/dashboard`);
    await expect.poll(() => kgInBin(seller)).toEqual({ 'PET bottles': 1 });
    const oldFiles = async () => (await cachedPaths(page)).filter((path) => /^\/assets\//.test(path));
    await expect.poll(oldFiles).toEqual([]);

    await releases.stop();
    await setSignal(page, false);
    await page.reload();
    await expect(page.getByRole('article', { name: 'PET bottles' })).toContainText('₦250');
    await expect(page.locator('script[src^="/next/"]')).toBeAttached();
  });
});

test('a change that would undo a validation waits for the seller to decide', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  const { id: binId } = await market.sale(seller, agent, { until: 'submitted' });
  const page = await open(seller, '/dashboard/bin');
  await expect(total(page)).toContainText('₦2,500.00');
  await setSignal(page, false);
  await button(page, 'Increase PET bottles').click();
  await expect(total(page)).toContainText('₦2,750.00');
  await agent.api.buying.validate.mutate({ binId });

  await setSignal(page, true);
  await expect(page.getByRole('alert')).toContainText(
    /The agent has validated your bin.*Set PET bottles to 11 kg/,
  );
  await expect(total(page)).toContainText('₦2,500.00');
  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'validated', weightGrams: 10_000 });

  await page.reload();
  await button(page, 'Make these changes').click();
  await expect
    .poll(() => seller.api.bin.mine.query())
    .toMatchObject({ status: 'submitted', weightGrams: 11_000 });
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a change to a product that was retired meanwhile is shown with the reason', async ({
  market,
  open,
}) => {
  const [seller, operator] = await Promise.all([market.newUser(), market.operator()]);
  const { products } = operator.api.operator;
  const name = `Tins of ${seller.username}`;
  const { id: productId } = await products.add.mutate({
    names: { en: name },
    category: 'raw',
    koboPerKg: 5000,
  });
  const page = await open(seller, `/dashboard/meterialdetails/${productId}`);
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await setSignal(page, false);
  await button(page, 'Add to Bin').click();
  await expect(page.getByText('1 change to your bin is waiting')).toBeVisible();
  await products.edit.mutate({ productId, retired: true });

  await setSignal(page, true);
  await expect(page.getByRole('alert')).toContainText(new RegExp(`no longer.*Set ${name} to 1 kg`));
  await expect(button(page, 'Make these changes')).toBeHidden();
  expect(await kgInBin(seller)).toEqual({});
});

test('with storage blocked a seller still logs in and fills the bin, and is told what is not kept', async ({
  market,
  open,
}) => {
  const seller = await market.newUser();
  const page = await open(null, 'about:blank');
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/login');
  await page.getByLabel('Username or email').fill(seller.username);
  await page.getByLabel('Password', { exact: true }).fill(seller.password);
  await button(page, 'Login').click();
  await button(page, 'Add PET bottles to bin').click();
  await expect.poll(() => kgInBin(seller)).toEqual({ 'PET bottles': 1 });

  await setSignal(page, false);
  await button(page, 'Add Cartons to bin').click();
  await expect(page.getByText('This phone could not save the change.')).toBeVisible();
  await setSignal(page, true);
  await expect.poll(() => kgInBin(seller)).toEqual({ 'PET bottles': 1, Cartons: 1 });
});

test('validating and selling need a signal, say so, and keep what was typed', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  const { id: binId } = await market.sale(seller, agent, { until: 'submitted' });
  const scale = await open(agent, `/dashboard/validate?bin=${binId}`);
  const weight = scale.getByLabel('Weight of PET bottles in kg');
  await scale.getByLabel('Offer to pay in cash').check();
  await setSignal(scale, false);
  await weight.fill('8.2');
  await weight.press('Enter');
  await expect(scale.getByText('Not saved yet: no connection.')).toBeVisible();
  await expect(scale.getByText('Validating needs a connection.')).toBeVisible();
  await expect(weight).toHaveValue('8.2');
  await setSignal(scale, true);
  await expect(scale.getByRole('region', { name: 'The seller gets' })).toContainText('₦2,050.00');
  await button(scale, 'Validate Product').click();

  const page = await open(seller, `/dashboard/${agent.id}/sell/${agent.id}`);
  await expect(page.getByRole('region', { name: 'You will get' })).toContainText(/₦2,050.00.*In cash/);
  await setSignal(page, false);
  await expect(page.getByText('Selling needs a connection.')).toBeVisible();
  await button(page, 'SELL').click();
  await expect(page.getByText('Failed to process the sell request.')).toBeVisible();
  await setSignal(page, true);
  await expect(page.getByText('You have no connection')).toBeHidden();
  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'validated' });
});

test('a screen that could not be downloaded opens by itself when the signal returns', async ({
  market,
  open,
}) => {
  const page = await open(await market.newUser(), '/dashboard');
  await button(page, 'Menu').click();
  await setSignal(page, false);
  await page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link', { name: 'Payment & Billing' })
    .click();
  await expect(page.getByRole('heading', { name: 'This screen needs a connection' })).toBeVisible();
  await setSignal(page, true);
  await expect(page.getByLabel('Account number')).toBeVisible();
});
