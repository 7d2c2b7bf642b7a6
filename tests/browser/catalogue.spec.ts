import { signInAs } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';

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

test("the demo's products have their categories, advice, counts and past prices", async ({ market }) => {
  const { api } = await market.operator();
  const pet = await market.product('PET');
  expect(pet).toMatchObject({ category: 'household', koboPerKg: 25_000, countPerKg: 50 });
  const prices = await api.catalogue.recentPrices.query({ productId: pet.id });
  expect(prices.map(({ koboPerKg }) => koboPerKg)).toEqual(expect.arrayContaining([21_000, 25_000]));
  expect(await market.product('Sawdust')).toMatchObject({ category: 'raw' });
  expect(await market.product('Copper wire')).toMatchObject({
    category: 'industrial',
    description: expect.stringContaining('Strip the covering off by hand'),
    exemptions: expect.arrayContaining([expect.stringContaining('Power, telecom and rail cable')]),
  });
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
