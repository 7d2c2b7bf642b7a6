import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

test('a dispatch whose reply is lost is made once, and its invoice is e-mailed, paid and cancelled', async ({
  market,
  open,
}) => {
  const [seller, agent, pet, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.product('PET'),
    market.operator(),
  ]);
  const { id: binId } = await market.sale(seller, agent, { lines: { PET: 40 }, cash: true });
  await operator.api.operator.sales.receive.mutate({ binIds: [binId] });
  const { selling } = operator.api.operator;
  const [name, email] = [`Fibres of ${seller.username}`, `accounts.${seller.email}`];
  const { id: buyerId } = await selling.addBuyer.mutate({
    commandId: seller.id,
    name,
    address: 'Apapa',
    email,
  });

  const page = await open(operator, `/dashboard/operator/dispatches/new?depot=${FIRST_DEPOT_ID}`);
  const press = (button: string) => page.getByRole('button', { name: button, exact: true }).click();
  const line = page.getByRole('group', { name: pet.names.en });
  await page.getByLabel('Buyer').selectOption({ label: name });
  await line.getByLabel('Weight').fill('10kg');
  await line.getByLabel('Price per kg').fill('₦40');
  await expectUsable(page);
  async function confirm() {
    await press('Check the margin');
    await expect(page.getByRole('dialog')).toContainText('is below its cost');
    await page.getByRole('dialog').getByRole('checkbox').check();
    await press('Dispatch and invoice');
  }

  await page.route(/dispatchGoods/, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await confirm();
  const made = async () => (await selling.dispatches.query({ buyerId })).items;
  await expect.poll(made).toHaveLength(1);
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await confirm();
  await expect(page.getByRole('heading', { level: 1, name: /^INV-/ })).toBeVisible();
  const [{ totalKobo = 0, traceToken = '' } = {}, twin] = await made();
  expect(twin).toBeUndefined();

  await press('Record a payment');
  await page.getByLabel('Amount received').fill(String(totalKobo / 100 - 8));
  await page.getByLabel('Tax withheld').fill('8');
  await page.getByLabel('Bank reference').fill(seller.username);
  await press('Record payment');
  await expect(page.getByRole('region', { name: 'Outstanding' })).toContainText('₦0.00');
  await expectUsable(page);

  await page.getByRole('tab', { name: 'Invoice' }).click();
  await press('E-mail the invoice');
  await press('Send e-mail');
  await expect
    .poll(() => market.sandbox.messages(email))
    .toMatchObject([{ text: expect.stringContaining('Tax withheld: ₦8.00') }]);

  await page.getByRole('tab', { name: 'Account' }).click();
  await press('Cancel the dispatch');
  await page.getByLabel('Reason').fill('₦40 for ₦400');
  await press('Credit it and return the goods');
  await page.getByRole('dialog').getByRole('checkbox').check();
  await press('Credit it and return the goods');
  await expect(page.getByText(/^This dispatch was cancelled on/)).toBeVisible();
  await page.goto(`/trace/${traceToken}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This dispatch was cancelled');
  await expect(page.getByRole('main')).not.toContainText('kg');
});
