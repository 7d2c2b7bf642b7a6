import type { Locator, Page } from '@playwright/test';
import { signInAs } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';

const cards = (page: Page): Locator => page.getByRole('article');
const card = (page: Page, name: string): Locator => page.getByRole('article', { name });
const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

async function search(page: Page, term: string): Promise<void> {
  await page.getByPlaceholder('Search products...').fill(term);
  await page.keyboard.press('Enter');
}

test('a seller browses the three categories, and searches in their own words', async ({ market, open }) => {
  const page = await open(await market.newUser(), '/dashboard');
  const pet = card(page, 'PET bottles');
  await expect(pet).toContainText('₦250 per kg');
  await expect(pet.locator('img')).not.toHaveJSProperty('naturalWidth', 0);

  for (const [name, path, product] of [
    ['Household Waste', 'home_wastes', 'Cartons'],
    ['Industrial Wastes', 'industry_waste', 'Copper wire'],
    ['Raw Material', 'rawmaterial', 'Sawdust'],
  ] as const) {
    await page.getByRole('navigation', { name: 'Categories' }).getByRole('link', { name }).click();
    await expect(page).toHaveURL(`/dashboard/${path}`);
    await expect(card(page, product)).toBeVisible();
    await expect(card(page, 'Brass').or(card(page, 'Tin cans')).or(card(page, 'Rice husks'))).toHaveCount(1);
  }

  await search(page, 'Ragolis');
  await expect(page.getByText('No products Ragolis found')).toBeVisible();
  await page.getByRole('link', { name: 'Search all categories' }).click();
  await expect(cards(page)).toHaveText([/PET bottles/]);

  await search(page, '(');
  await expect(page.getByText('No products found')).toBeVisible();
  await search(page, '<b>x</b>');
  await expect(page.getByRole('heading', { name: 'Results for “<b>x</b>”' })).toBeVisible();
});

test('six skeleton cards stand in until the products come', async ({ market, open }) => {
  const user = await market.newUser();
  const noProduct = await open(user, '/dashboard/meterialdetails');
  await expect(noProduct.getByRole('heading', { name: 'Choose a product' })).toBeVisible();
  const page = await open(user, 'about:blank');
  await page.route(/catalogue\.list/, () => undefined);
  await page.goto('/dashboard');
  await expect(page.locator('[data-skeleton="card"]')).toHaveCount(6);
});

test('the cards fill the bin at the side, where it can be changed and cleared', async ({ market, open }) => {
  const page = await open(await market.newUser(), '/dashboard/home_wastes');
  await page.setViewportSize({ width: 1280, height: 900 });
  const panel = page.getByRole('complementary', { name: 'Your Bin' });
  await expect(panel).toContainText('0 items');

  await button(page, 'Add PET bottles to bin').click();
  await expect(page.getByText('Product Added Successfully')).toBeVisible();
  await button(panel, 'Increase PET bottles').click();
  await expect(page.getByText('Product Quantity has been Updated Successfully')).toBeVisible();
  await button(page, 'Add PET bottles to bin').click();
  await expect(card(page, 'PET bottles')).toContainText('3 kg in bin');
  await button(page, 'Add Cartons to bin').click();
  await expect(panel).toContainText('2 items');
  await expect(panel).toContainText('₦850.00');

  await button(panel, 'Remove PET bottles').click();
  await expect(card(page, 'PET bottles')).not.toContainText('kg in bin');
  await expect(panel).toContainText('1 item');
  await button(panel, 'Clear All').click();
  await expect(page.getByText('All Product Successfully Removed')).toBeVisible();
});

test("a product's page takes a weight as people type it, and refuses a bad one", async ({ market, open }) => {
  const seller = await market.newUser();
  const page = await open(seller, '/dashboard/industry_waste');
  await card(page, 'Copper wire').getByRole('link', { name: 'Sell' }).click();
  await expect(page).toHaveURL(/\/dashboard\/meterialdetails\/.+/);
  await expect(page.getByText('Strip the covering off by hand')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Power, telecom and rail cable' })).toBeVisible();

  const weight = page.getByLabel('Weight of Copper wire in kg');
  const custom = page.getByLabel('Custom kg');
  await expect(button(page, 'Decrease Copper wire')).toBeDisabled();
  await button(page, 'Increase Copper wire').click();
  await expect(weight).toHaveText('2 kg');

  for (const [typed, press, message] of [
    ['0', 'Set kg', 'The weight must be more than 0 kg.'],
    ['1,250', 'Add to Bin', 'Do you mean 1250 kg or 1.25 kg?'],
  ] as const) {
    await custom.fill(typed);
    await button(page, press).click();
    await expect(page.getByText(message)).toBeVisible();
    await expect(custom).toHaveValue(typed);
    await expect(weight).toHaveText('2 kg');
  }
  expect((await seller.api.bin.mine.query()).lines).toEqual([]);

  await custom.fill('.125kg');
  await button(page, 'Set kg').click();
  await expect(weight).toHaveText('0.125 kg');
  await expect(page.getByText('₦1,000.00')).toBeVisible();

  await custom.fill('2,5');
  await button(page, 'Add to Bin').click();
  await expect(page).toHaveURL('/dashboard/bin');
  await expect(page.getByText('Product Added Successfully')).toBeVisible();
  expect((await seller.api.bin.mine.query()).weightGrams).toBe(2500);
});

test('a seller with no scale counts bottles, sees the recent price, and goes for an agent', async ({
  market,
  open,
}) => {
  const seller = await market.newUser();
  const page = await open(seller, `/dashboard/meterialdetails/${(await market.product('PET')).id}`);
  await expect(
    page.getByRole('img', { name: 'The price has been between ₦210 and ₦250 per kg.' }),
  ).toBeVisible();
  await page.getByLabel('Count your pieces').fill('300');
  await expect(page.getByText('About 6 kg, worth ₦1,500.00')).toBeVisible();
  await button(page, 'Use this weight').click();
  await button(page, 'Get an Agent').click();
  await expect(page).toHaveURL('/dashboard/get_agent');
  expect((await seller.api.bin.mine.query()).weightGrams).toBe(6000);
});

test("an operator's change reaches an open page with no reload", async ({ market, open }) => {
  const { products } = (await market.operator()).api.operator;
  const seller = await market.newUser();
  const { id: productId } = await products.add.mutate({
    names: { en: `Offcuts ${seller.id}` },
    category: 'raw',
    koboPerKg: 5000,
  });
  const page = await open(seller, `/dashboard/meterialdetails/${productId}`);
  await expect(page.getByText('₦50 per kg', { exact: true })).toBeVisible();
  await products.edit.mutate({ productId, koboPerKg: 6250 });
  await expect(page.getByText('₦62.50 per kg', { exact: true })).toBeVisible();
  await products.edit.mutate({ productId, retired: true });
  await expect(page.getByRole('heading', { name: 'This product is not being bought' })).toBeVisible();
});

test('a picture is cached for good and can run nothing, and an unknown one is not found', async ({
  market,
  request,
}) => {
  const picture = await request.get((await market.product('PET')).image);
  expect(picture.headers()).toMatchObject({
    'content-type': 'image/svg+xml',
    'cache-control': expect.stringContaining('immutable'),
    'content-security-policy': expect.stringMatching(/default-src 'none'.*sandbox/),
    'x-content-type-options': 'nosniff',
  });
  const unknown = await request.get(`/images/${'0'.repeat(32)}`);
  expect(unknown.status()).toBe(404);
  expect(unknown.headers()['cache-control'] ?? '').not.toContain('immutable');
});

test("the demo's seller starts with an empty bin and paid sales, each at the price of its day", async ({
  market,
}) => {
  const { api } = await signInAs(market.url, 'seller');
  expect((await api.bin.mine.query()).lines).toEqual([]);
  const { items } = await api.bin.history.query({});
  expect(items.map(({ sale }) => sale?.sellerPaid)).toEqual([true, true, true, true]);
  const petLines = items.flatMap(({ lines }) => lines).filter(({ names }) => names.en === 'PET bottles');
  expect(petLines.map(({ koboPerKg }) => koboPerKg)).toEqual([25_000, 23_000, 21_000]);
});
