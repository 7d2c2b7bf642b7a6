import { screen, waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { showLanguage } from '../../../../lib/language-choice.ts';
import { ada, fakeBin, products } from '../../../testing/data.fixtures.ts';
import { type FakeApi, pending } from '../../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees } from '../../../testing/open.fixtures.tsx';

const card = (name: string) => screen.findByRole('article', { name });
const cardNames = () =>
  screen.queryAllByRole('article').map((each) => within(each).getByRole('heading').textContent);

async function search(term: string): Promise<void> {
  await userEvent.clear(screen.getByPlaceholderText('Search products...'));
  await userEvent.paste(term);
  await userEvent.keyboard('{Enter}');
}

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const catalogue: FakeApi['catalogue'] = {
  recentPrices: () => [
    { at: daysAgo(20), koboPerKg: 21_000 },
    { at: daysAgo(10), koboPerKg: 25_000 },
  ],
};

test.each([
  ['Household Waste', 'home_wastes', ['PET bottles', 'Cartons']],
  ['Industrial Wastes', 'industry_waste', ['Brass', 'Copper wire']],
  ['Raw Material', 'rawmaterial', ['Sawdust']],
])('%s leads to its own products', async (name, path, names) => {
  await open('/dashboard');
  expect(await card('PET bottles')).toHaveTextContent('₦250 per kg');
  await follow(name, within(screen.getByRole('navigation', { name: 'Categories' })));
  expect(address()).toBe(`/dashboard/${path}`);
  await expect.poll(cardNames).toEqual(names);
});

test("a search takes the seller's own words, offers the other categories, and shows markup as text", async () => {
  await open('/dashboard/rawmaterial');
  await card('Sawdust');
  await search('Ragolis');
  await sees('No products Ragolis found');
  await follow('Search all categories');
  await expect.poll(cardNames).toEqual(['PET bottles']);

  // A new screen takes the focus, which must not happen in the middle of the next search.
  await waitFor(() => expect(screen.getByRole('main')).toHaveFocus());
  await search('(');
  await sees('No products found');
  await search('<b>x</b>');
  await screen.findByRole('heading', { name: 'Results for “<b>x</b>”' });
});

test('six skeleton cards stand in until the products come', async () => {
  await open('/dashboard', { catalogue: { list: pending } });
  await expect.poll(() => document.querySelectorAll('[data-skeleton="card"]')).toHaveLength(6);
});

test('the details screen with no product asks for one', async () => {
  await open('/dashboard/meterialdetails');
  expect(await screen.findByRole('heading', { name: 'Choose a product' })).toBeVisible();
});

test('the cards fill the bin at the side, where it can be changed and cleared', async () => {
  const bin = fakeBin();
  await open('/dashboard/home_wastes', { bin }, { width: 1280 });
  const panel = await screen.findByRole('complementary', { name: 'Your Bin' });
  const pet = await card('PET bottles');
  await waitFor(() => expect(panel).toHaveTextContent('0 items'));

  await press('Add PET bottles to bin');
  await sees('Product Added Successfully');
  await press('Increase PET bottles', within(panel));
  await sees('Product Quantity has been Updated Successfully');
  await press('Add PET bottles to bin');
  await waitFor(() => expect(pet).toHaveTextContent('3 kg in bin'));
  await press('Add Cartons to bin');
  await waitFor(() => expect(panel).toHaveTextContent(/2 items.*₦850\.00/));

  await press('Remove PET bottles', within(panel));
  await waitFor(() => expect(panel).toHaveTextContent('1 item'));
  expect(pet).not.toHaveTextContent('kg in bin');
  await press('Clear All', within(panel));
  await sees('All Product Successfully Removed');
  expect(bin.mine().lines).toEqual([]);
});

test("a product's page is in the reader's language as far as it has been translated", async () => {
  const translations = { ha: { exemptions: ['Wayar lantarki'] } };
  const list = () => products.map((product) => ({ ...product, translations }));
  onTestFinished(() => showLanguage('en'));
  await open(
    '/dashboard/meterialdetails/copper',
    { catalogue: { ...catalogue, list } },
    { user: { ...ada, language: 'ha' } },
  );
  await sees('Wayar lantarki');
  await sees('Strip the covering off by hand.');
});

test("a product's page takes a weight as people type it, and refuses a bad one", async () => {
  const bin = fakeBin();
  await open('/dashboard/industry_waste', { bin, catalogue });
  await follow(/^Sell/, within(await card('Copper wire')));
  expect(address()).toBe('/dashboard/meterialdetails/copper');
  await sees('Strip the covering off by hand.');
  await sees('Power, telecom and rail cable');

  const weight = screen.getByLabelText('Weight of Copper wire in kg');
  expect(screen.getByRole('button', { name: 'Decrease Copper wire' })).toBeDisabled();
  await press('Increase Copper wire');
  expect(weight).toHaveTextContent(/^2 kg$/);

  for (const [typed, button, message] of [
    ['0', 'Set kg', 'The weight must be more than 0 kg.'],
    ['1,250', 'Add to Bin', /Do you mean 1250 kg or 1\.25 kg\?/],
  ] as const) {
    await fill({ 'Custom kg': typed });
    await press(button);
    await sees(message);
    expect(screen.getByLabelText('Custom kg')).toHaveValue(typed);
    expect(weight).toHaveTextContent(/^2 kg$/);
  }
  expect(bin.mine().lines).toEqual([]);

  await fill({ 'Custom kg': '.125kg' });
  await press('Set kg');
  expect(weight).toHaveTextContent(/^0\.125 kg$/);
  await sees('₦1,000.00');

  await fill({ 'Custom kg': '2,5' });
  await press('Add to Bin');
  await sees('Product Added Successfully');
  await expect.poll(address).toBe('/dashboard/bin');
  expect(bin.mine().weightGrams).toBe(2500);
});

test('a seller with no scale counts bottles, sees the recent price, and goes for an agent', async () => {
  const bin = fakeBin();
  await open('/dashboard/meterialdetails/pet', { bin, catalogue, agents: { directory: pending } });
  await screen.findByRole('img', { name: 'The price has been between ₦210 and ₦250 per kg.' });
  await fill({ 'No scale? Count your pieces': '300' });
  await sees('About 6 kg, worth ₦1,500.00');
  await press('Use this weight');
  await press('Get an Agent');
  await expect.poll(address).toBe('/dashboard/get_agent');
  expect(bin.mine().weightGrams).toBe(6000);
});
