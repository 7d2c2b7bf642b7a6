import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { button, row } from './support/locators.ts';
import { expectUsable } from './support/usable.ts';

const weightOf = (page: Page, name: string) =>
  page.getByRole('textbox', { name: new RegExp(`^Weight of ${name}`) });
const sellerGets = (page: Page) => page.getByRole('region', { name: 'The seller gets' });

test('an agent weighs, regrades, rejects and validates a bin, and is told what cash to hand over', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const page = await open(agent, '/dashboard/pending');
  const dialog = page.getByRole('dialog');
  await expect(page.getByText('Storage price is ₦20 per kg')).toBeVisible();
  await expect(page.getByText('No bins are waiting')).toBeVisible();
  const lines = { PET: 2.5, Carton: 3, Glass: 4 };
  const { id: binId, lines: declared } = await market.sale(seller, agent, { lines, until: 'submitted' });

  await test.step('the bin arrives with no reload', async () => {
    const names = declared.map((line) => line.names.en).join(', ');
    for (const text of [`${names.slice(0, 15)}…`, '9.5 kg', 'pending']) {
      await expect(row(page, 'Ada Okafor')).toContainText(text);
    }
    await expect(page.getByRole('link', { name: /^Notifications, [1-9] unread/ })).toBeVisible();
    await page.getByRole('link', { name: 'View' }).click();
    await expect(page.getByRole('link', { name: /^Call 0803/ })).toBeVisible();
  });

  await test.step('a slip is questioned, and text that is no weight is never validated', async () => {
    await weightOf(page, 'PET').fill('25');
    await weightOf(page, 'PET').press('Enter');
    await expect(dialog).toContainText('Is it really 25 kg?');
    await button(page, 'Cancel').click();
    await expect(weightOf(page, 'PET')).toHaveValue('2.5');
    await weightOf(page, 'PET').fill('abc');
    await weightOf(page, 'PET').blur();
    await button(page, 'Validate Product').click();
    await expect(weightOf(page, 'PET')).toBeFocused();
    await expect(page.getByText('Enter the weight as a number of kg')).toBeVisible();
    await weightOf(page, 'PET').fill('2.5');
    await weightOf(page, 'PET').blur();
  });

  await test.step('gross and tare', async () => {
    await row(page, 'PET').getByRole('button', { name: 'Gross and tare' }).click();
    await dialog.getByLabel('Gross weight').fill('10,5');
    await dialog.getByLabel('Tare').fill('11');
    await button(page, 'Save weight').click();
    await expect(dialog).toContainText('The tare must be less than the gross weight.');
    await dialog.getByLabel('Tare').fill('.5');
    await button(page, 'Save weight').click();
    await button(page, 'Yes, that is right').click();
    await expect(weightOf(page, 'PET')).toHaveValue('10');
  });

  await test.step('a rejection and a regrade each need a reason', async () => {
    await button(page, /^Reject Carton/).click();
    await button(page, 'Reject').click();
    await expect(dialog).toContainText('Give a reason.');
    await button(page, 'Wet').click();
    await button(page, 'Reject').click();
    await expect(row(page, 'Carton')).toContainText('Reason: Wet');

    await row(page, 'Glass').getByRole('button', { name: 'Regrade' }).click();
    await dialog.getByLabel('What it really is').selectOption((await market.product('PET')).id);
    await dialog.getByLabel('Reason').fill('Plastic, not glass');
    await expectUsable(page);
    await dialog.getByRole('button', { name: 'Regrade' }).click();
    await expect(sellerGets(page)).toContainText('₦3,500.00');
  });

  await test.step('a weight typed just before Validate is the one validated', async () => {
    await page.getByLabel('Offer to pay in cash').check();
    await page.reload();
    await weightOf(page, 'PET').fill('8,2 kg');
    await button(page, 'Validate Product').click();
    await expect(page.getByText('Waiting for the seller to sell')).toBeVisible();
    await expect(sellerGets(page)).toContainText('₦3,050.00 12.2 kg');
    await expectUsable(page);
  });

  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await seller.api.bin.sell.mutate({ binId, payment: { method: 'cash' } });
  await expect(page.getByRole('region', { name: 'Hand over in cash' })).toBeInViewport();
  await button(page, 'I have handed it over').click();
  await expect(page.getByRole('region', { name: 'Paid by you in cash' })).toContainText('₦3,050.00');
});

test("an agent adds a line, sees the seller's change, survives a failure, and declines", async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const { id: binId } = await market.sale(seller, agent, { until: 'submitted' });
  const page = await open(agent, '/dashboard/validate');
  const dialog = page.getByRole('dialog');

  await button(page, 'Add a product').click();
  await dialog.getByLabel('Product', { exact: true }).selectOption((await market.product('Copper')).id);
  await dialog.getByLabel('Weight').fill('0.125');
  await button(page, 'Brought as well').click();
  await button(page, 'Add').click();
  await expect(weightOf(page, 'Copper')).toHaveValue('0.125');

  await market.fillBin(seller, { PET: 12 });
  await expect(page.getByRole('status').filter({ hasText: 'The seller changed this bin' })).toContainText(
    '12 kg',
  );

  await page.route('**/trpc/buying.validate*', (route) => route.fulfill({ status: 500 }));
  const validating = page.waitForRequest(/buying\.validate/);
  await button(page, 'Validate Product').click();
  const { revision } = await seller.api.bin.mine.query();
  expect((await validating).postDataJSON()).toMatchObject({ 0: { revision } });
  await expect(page.getByText('Failed to validate the product.')).toBeVisible();

  await button(page, 'Decline this bin').click();
  await button(page, 'No space').click();
  await button(page, 'Decline').click();
  await expect(page.getByText('No bins are waiting')).toBeVisible();
  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'open', weightGrams: 12_000 });
  await page.goto(`/dashboard/validate?bin=${binId}`);
  await expect(page.getByText('This bin is not with you')).toBeVisible();

  await page.route(/buying\.pending/, () => undefined);
  await page.getByRole('link', { name: 'See waiting bins' }).click();
  await expect(page.locator('[data-skeleton="row"]')).toHaveCount(5);
});

test('an agent delivers the sales that they tick, and sees them received and paid', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const taken = await market.sale(seller, agent);
  const left = await market.sale(seller, agent, { lines: { PET: 0.125 }, cash: true });
  const page = await open(agent, `/dashboard/validate?bin=${taken.id}`);
  await expect(page.getByText('No cash is due')).toBeVisible();

  await page.getByRole('link', { name: 'See your store' }).click();
  await expect(page.getByRole('region', { name: /^Your profit/ })).toContainText('₦202.50');
  const leftRow = row(page, String(left.sale?.number));
  await expect(leftRow).toContainText(/0\.125 kg.*₦31\.25.*₦2\.50/);
  await leftRow.getByRole('checkbox').uncheck();
  await button(page, 'Deliver Products').click();
  await expect(page.getByRole('dialog', { name: 'Deliver 1 sale?' })).toContainText('10 kg');
  await button(page, 'Mark as delivered').click();
  const takenRow = row(page, String(taken.sale?.number));
  await expect(takenRow).toBeHidden();
  await expect(leftRow).toBeVisible();

  await page.goto('/dashboard/delivery');
  await expect(takenRow).toContainText(/In-store.*Processing/);
  await (await market.operator()).api.operator.sales.receive.mutate({ binIds: [taken.id] });
  await expect(takenRow).toContainText(/Delivered.*paid/);
});
