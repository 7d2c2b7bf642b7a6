import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { MAX_FILE_BYTES } from '@tunlo/contracts/catalogue/api';
import sharp from 'sharp';
import { cookieHeader } from '../support/api-client.ts';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';

test('a price list names its bad rows, shows its changes, and is applied only when confirmed', async ({
  market,
  open,
}) => {
  const name = `Zinc ${randomBytes(3).toString('hex')}`;
  const page = await open(await market.operator(), '/dashboard/operator/products/import');
  const press = (label: string) => page.getByRole('button', { name: label }).click();
  function choose(price: string) {
    const text = `\ufeffJune prices\r\n\r\nNAME;Category;Price\r\n${name};Industrial Wastes;${price}\r\n`;
    const file = { name: 'prices.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'utf16le') };
    return page.getByLabel('CSV file').setInputFiles(file);
  }

  await choose('plenty');
  await expect(page.getByRole('alert')).toContainText('1 problem, so nothing can be imported');
  await expect(page.getByRole('cell', { name: '4', exact: true })).toBeVisible();
  await choose('₦1,250');
  await expect(page.getByRole('row', { name })).toContainText('₦1,250.00');
  await expect(market.product(name)).rejects.toThrow("No product's name starts with");
  await press('Apply changes');
  await press('Apply price list');

  await page.getByRole('row', { name }).getByRole('link').click();
  await page.getByLabel('Price per kg').fill('N1300.50');
  const photo = page.getByAltText("The product's photo");
  const plainSack = (await market.product(name)).image;
  const photoField = page.getByLabel('Photo', { exact: true });
  await photoField.setInputFiles({
    name: 'IMG_1.HEIC',
    mimeType: 'image/heic',
    buffer: Buffer.from('ftypheic'),
  });
  await expect(page.getByText('Send it as a JPEG')).toBeVisible();
  const raw = { width: 1600, height: 1200, channels: 3 } as const;
  const large = await sharp(randomBytes(1600 * 1200 * 3), { raw })
    .png()
    .toBuffer();
  expect(large.length).toBeGreaterThan(MAX_FILE_BYTES);
  await photoField.setInputFiles({ name: 'zinc.png', mimeType: 'image/png', buffer: large });
  await expect(photo).not.toHaveAttribute('src', plainSack);
  await press('Save changes');
  await expect(page.getByRole('row', { name })).toContainText('₦1,300.50');
  expect((await market.product(name)).image).not.toBe(plainSack);
  await page.getByRole('row', { name }).getByRole('link').click();
  await expect(page.locator('section', { hasText: 'Price history' })).toContainText(/₦1,300.50.*₦1,250.00/);
  await press('Retire product');
  await press('Retire it');
  await expect(page.getByText('This product is retired')).toBeVisible();
});

test('the exported price list is imported whole, and changes nothing', async ({ market }) => {
  const operator = await market.operator();
  const { products } = operator.api.operator;
  const en = `=Ƙarfe, "${randomBytes(3).toString('hex')}"; 1.5 t`;
  const { id: productId } = await products.add.mutate({ names: { en }, category: 'raw', koboPerKg: 825_050 });
  const headers = { cookie: cookieHeader(operator.cookies) };
  const saved = Buffer.from(
    await (await fetch(`${market.url}/reports/price-list.csv`, { headers })).arrayBuffer(),
  );
  const plan = await products.previewImport.mutate({ file: saved.toString('base64') });
  await products.edit.mutate({ productId, retired: true });
  expect(saved.toString()).toContain('t",Raw Material,8250.50');
  // Other tests change the prices of their own products meanwhile.
  const ofSamples = plan.changes.filter(
    ({ kind, name }) => kind === 'add' || name === en || !/\d/.test(name),
  );
  expect([ofSamples, plan.problems, plan.unused]).toEqual([[], [], []]);
  expect(plan.unchangedCount).toBeGreaterThan(27);
});

test('reports keep names and figures intact, and are for operators only', async ({ market, open }) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller({ firstName: '=1+1', lastName: 'Ọláyẹmí' }),
    market.newAgent({ state: 'Yobe', lga: 'Fika' }),
    market.operator(),
  ]);
  const bin = await market.sale(seller, agent, { lines: { Copper: 0.125 }, cash: true });
  const get = (person: Person | null, path: string) =>
    fetch(`${market.url}/reports/${path}`, {
      headers: { cookie: cookieHeader(person?.cookies ?? new Map()) },
    });
  const read = async (path: string) => (await get(operator, path)).text();

  await expect
    .poll(() => read('ledger.csv'))
    .toContain(`sale,goodsWithAgents,advancedByAgents,1000.00,,${bin.id}`);
  const tonnage = await read('tonnage.csv');
  expect(tonnage).toContain(',Yobe,Fika,Copper wire,');
  for (const personal of [seller.id, agent.id, agent.username]) expect(tonnage).not.toContain(personal);
  expect(await read('sales.csv?to=2001-01-01')).toMatch(/^Sale,.*\r\n$/);

  const page = await open(operator, '/dashboard/operator/reports');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download sales' }).click(),
  ]);
  const sales = await readFile(await download.path(), 'utf8');
  expect(sales).toMatch(/^\ufeffSale,/);
  expect(sales).toContain(
    `,'=1+1 Ọláyẹmí,${agent.username},Yobe,Fika,Copper wire 0.125 kg,0.125,1000.00,2.50,cash,`,
  );

  for (const path of ['sales.csv', 'ledger.csv', 'tonnage.csv', 'price-list.csv', `batches/${bin.id}.csv`]) {
    expect([(await get(null, path)).status, (await get(agent, path)).status]).toEqual([401, 403]);
  }
  expect(await read('sales.csv?from=31/01/2027')).toContain('year-month-day');
  expect(await read('sales.csv?from=2027-02-01&to=2027-01-01')).toContain('cannot be before');

  // Calls wait for the click, or a live update would be the first to find that the sign-in has ended.
  await page.route('**/trpc/**', () => undefined);
  await page.context().clearCookies();
  await page.getByRole('link', { name: 'Download sales' }).click();
  await page.unroute('**/trpc/**');
  await expect(page).toHaveURL('/login');
  const asBrowser = { headers: { accept: 'text/html' }, redirect: 'manual' } as const;
  const statement = await fetch(`${market.url}/reports/statement.csv`, asBrowser);
  expect(statement.headers.get('location')).toBe('/dashboard/sell_history');
});
