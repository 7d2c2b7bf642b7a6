import type { Locator, Page } from '@playwright/test';
import { addAccount } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

const PAYMENT = '/dashboard/payment';

const addButton = (page: Page): Locator => page.getByRole('button', { name: 'Add Account' });
const section = (page: Page, name: string): Locator =>
  page.locator('section', { has: page.getByRole('heading', { name }) });

async function typeAccount(page: Page, bank: string, accountNumber: string): Promise<void> {
  await page.getByLabel('Bank name').selectOption(bank);
  await page.getByLabel('Account number').fill(accountNumber);
}

test('another account becomes the preferred one, and is deleted', async ({ market, open }) => {
  const seller = await market.newSeller();
  const second = await addAccount(seller);
  const page = await open(seller, PAYMENT);
  await page.getByRole('radio', { name: second }).check();
  await expect(section(page, 'Preferred account')).toContainText(second);

  await page.getByRole('button', { name: `Delete GTBank ${second}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Bank details deleted successfully.')).toBeVisible();
  await expect(section(page, 'Preferred account')).toContainText(seller.accountNumber);
  await expect(page.getByRole('radio')).toHaveCount(1);
});

test('a seller who came for an account goes back to the sale with it', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  await market.sale(seller, agent, { until: 'validated' });
  const sellPath = `/dashboard/${agent.id}/sell/${agent.id}`;
  const page = await open(seller, sellPath);
  await page
    .getByRole('region', { name: 'You will get' })
    .getByRole('link', { name: /add .*account/i })
    .click();
  await expect(page.getByRole('link', { name: 'Back to your sale' })).toBeVisible();
  await page.getByLabel('Account name').fill("Ɗanjuma Sa'idu");
  await typeAccount(page, 'GTBank', '0000000000');
  await expect(page.getByText('The bank has no account with this number.')).toBeVisible();
  await typeAccount(page, 'GTBank', '0123456781');
  await expect(page.getByText('Check each digit before you save it.')).toBeVisible();
  await expect(page.getByText('IFE BELLO')).toBeVisible();
  await expectUsable(page);
  await typeAccount(page, 'Zenith Bank', '0123456788');
  await expect(page.getByText('IFE UMAR')).toBeVisible();
  await addButton(page).click();
  await expect(page).toHaveURL(sellPath);
  await expect(page.getByRole('radio', { name: /Zenith Bank.*Ɗanjuma Sa'idu/ })).toBeVisible();
});

test('a payment that waits says why, and follows the account that its seller chooses', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const second = await addAccount(seller);
  await market.sale(seller, agent, { lines: { PET: 0.2 } });
  const page = await open(seller, PAYMENT);
  const due = page.getByRole('table', { name: 'Your payments' }).getByRole('row', { name: /₦50\.00/ });
  await expect(due).toContainText('₦100');
  await page.getByRole('button', { name: 'See why' }).click();
  await expect(due).toBeInViewport();
  await due.getByRole('button', { name: 'Choose another account' }).click();
  await expect(page.getByRole('dialog').getByRole('radio', { name: second })).toBeChecked();
  await page.getByRole('button', { name: 'Send it there' }).click();
  await expect(due).toContainText(`GTBank ···${second.slice(-4)}`);

  const accountId = (await seller.api.payment.accounts.query()).find(
    (each) => each.accountNumber === second,
  )?.id;
  await seller.api.payment.preferAccount.mutate({ accountId: String(accountId) });
  await market.sale(seller, agent);
  await expect(due).toContainText('Paid');
  await page.getByLabel('Show unpaid only').check();
  await expect(page.getByText('Nothing is waiting to be paid')).toBeVisible();
});

test('an agent sees their profit go from expected to paid', async ({ market, open }) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  const bin = await market.sale(seller, agent, { until: 'delivered' });
  const page = await open(agent, PAYMENT);
  await expect(page.getByRole('main')).toContainText('Due once Tunlo receives your goods₦200.00');
  await operator.api.operator.sales.receive.mutate({ binIds: [bin.id] });
  await expect(page.getByRole('main')).toContainText('Paid to you so far₦200.00');
  await expect(page.getByRole('row', { name: /Profit on sale/ })).toContainText('Paid');
});
