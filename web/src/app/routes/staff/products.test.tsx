import { screen, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ada, products } from '../../testing/data.fixtures.ts';
import { type FakeApi, pending } from '../../testing/fake-link.fixtures.ts';
import { fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

function openConsole(path: string, procedures: NonNullable<FakeApi['operator']>['products']): Promise<void> {
  const priceHistory = () => ({ items: [], nextCursor: null });
  const operator = { products: { list: () => products, priceHistory, ...procedures } };
  return open(`/dashboard/operator/products/${path}`, { operator }, { user: { ...ada, staff: 'operator' } });
}

async function openBrass(procedures: Parameters<typeof openConsole>[1]): Promise<void> {
  await openConsole('brass', procedures);
  // happy-dom drops the value that a select is given as it mounts.
  await userEvent.selectOptions(await screen.findByLabelText('Category'), 'industrial');
}

test('a price edited to ten times itself is saved only once the operator says that it is meant', async () => {
  const edit = vi.fn(pending);
  await openBrass({ edit });
  await fill({ 'Price per kg': '45000' });
  await press('Save changes');
  await sees(/That is 10 times the price now, ₦4,500 per kg\./);
  await press('Cancel', within(screen.getByRole('dialog')));
  expect(edit).not.toHaveBeenCalled();
  expect(screen.getByLabelText('Price per kg')).toHaveValue('45000');

  await press('Save changes');
  await press('Yes, save this price');
  await expect.poll(() => edit.mock.calls).toEqual([[{ productId: 'brass', koboPerKg: 4_500_000 }]]);
});

test("a state's price that looks like a slip asks, and only that state is sent", async () => {
  const edit = vi.fn(pending);
  await openBrass({ edit });
  await userEvent.selectOptions(screen.getByLabelText('Add a price for a state'), 'Akwa Ibom');
  await fill({ 'Price per kg in Akwa Ibom': '460', 'Storage rate per kg': '₦50' });
  await press('Save changes');
  await sees('In Akwa Ibom, from the general ₦4,500 per kg to ₦460 per kg.');
  await press('Yes, save these rates');
  const sent = { productId: 'brass', statePrices: { 'Akwa Ibom': 460_00 }, storageKoboPerKg: 50_00 };
  await expect.poll(() => edit.mock.calls).toEqual([[sent]]);
});

test('a new product far dearer than any other is asked about, and its form outlasts leaving', async () => {
  const add = vi.fn(pending);
  await openConsole('new', { add });
  await fill({ Name: 'Zinc', 'Price per kg': '450000' });
  await follow('Products', within(screen.getByRole('heading', { level: 1 }).parentElement as HTMLElement));
  await sees('Brass');
  history.back();
  expect(await screen.findByLabelText('Price per kg')).toHaveValue('450000');
  await userEvent.selectOptions(screen.getByLabelText('Category'), 'industrial');
  await press('Add product');
  await sees('Pay ₦450,000 per kg for Zinc?');
  expect(add).not.toHaveBeenCalled();
  await press('Yes, save this price');
  await expect.poll(() => add.mock.calls).toMatchObject([[{ koboPerKg: 45_000_000 }]]);
});

test('a small move and a translation are saved without a question', async () => {
  const edit = vi.fn(pending);
  await openBrass({ edit });
  await fill({ 'Price per kg': '4600', 'What agents will refuse, in Hausa': 'Famfo\nMakulli' });
  await press('Save changes');
  await expect
    .poll(() => edit.mock.calls)
    .toMatchObject([[{ koboPerKg: 460_000, translations: { ha: { exemptions: ['Famfo', 'Makulli'] } } }]]);
});

test('an import lists what it does not use, and waits for a tick on each big move', async () => {
  const was = { kind: 'reprice', wasKoboPerKg: 10_000, retired: false } as const;
  const change = (row: number, name: string, koboPerKg: number) => ({
    ...was,
    productId: name,
    row,
    name,
    koboPerKg,
  });
  const previewImport = () => ({
    changes: [change(2, 'Cartons', 11_000), change(3, 'Brass', 100_000), change(4, 'Sawdust', 1000)],
    unused: [{ row: 1, cause: { code: 'catalogue.unused.column', params: { letter: 'C', text: 'Notes' } } }],
    rateChanges: [],
    unchangedCount: 0,
    problems: [],
    problemCount: 0,
    fingerprint: 'seen',
  });
  await openConsole('import', { previewImport });
  await userEvent.upload(
    await screen.findByLabelText('Excel or CSV file'),
    new File(['Name,Price'], 'prices.csv'),
  );
  await sees('Column C, “Notes”.');
  expect(screen.getAllByRole('checkbox')).toHaveLength(2);
  for (const name of ['Yes, Brass at ₦1,000 per kg', 'Yes, Sawdust at ₦10 per kg']) {
    expect(screen.getByRole('button', { name: 'Apply changes' })).toBeDisabled();
    await userEvent.click(screen.getByRole('checkbox', { name }));
  }
  await press('Apply changes');
  await sees('Apply this price list?');
});
