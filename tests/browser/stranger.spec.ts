import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { Market } from '../support/market.ts';
import { enrol, newAccountNumber, newPhone } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { installed } from './support/phone.ts';
import { readSms } from './support/walk-in.ts';

test.use({ serviceWorkers: 'allow' });

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();

async function join(market: Market, page: Page, phone: string): Promise<void> {
  await page.getByLabel('Phone number').fill(phone);
  await button(page, 'Send code').click();
  await expect(page.getByLabel('Confirmation code')).toBeVisible();
  // A cheap phone drops the page while its owner reads the SMS.
  await page.reload();
  await page
    .getByLabel('Confirmation code')
    .fill(await readSms(market, phone, /(\d{6}) is your Tunlo code to log in/));
  await button(page, 'Continue').click();
  await page.getByLabel('First name').fill('Ngozi');
  await page.getByLabel('Last name').fill('Eze');
  await button(page, 'Join Tunlo').click();
}

test('a stranger goes from /prices to Paid by phone alone', async ({ market, open }) => {
  const [phone, accountNumber] = [newPhone(), newAccountNumber()];
  const agent = await market.newAgent({ state: 'Ebonyi', lga: 'Ivo' });
  const page = await open(null, '/');
  await link(page, "See today's prices").click();

  const pet = page.getByRole('row', { name: 'PET bottles' });
  await expect(pet).toContainText('₦250 per kg');
  await pet.scrollIntoViewIfNeeded();
  await expect(pet.locator('img')).toHaveJSProperty('naturalWidth', 160);
  await link(page, 'Start selling').click();
  await join(market, page, phone);

  await button(page, 'Add PET bottles to bin').click();
  await page.getByRole('link', { name: /^Your bin, / }).click();
  await page.getByRole('main').getByText('Get an Agent').click();
  await page.getByLabel('State').selectOption('Ebonyi');
  await page
    .getByRole('row')
    .filter({ hasText: agent.username })
    .getByRole('button', { name: /^Select Agent/ })
    .click();
  await link(page, 'Add a bank account').click();
  await page.getByLabel('Bank name').selectOption('GTBank');
  await page.getByLabel('Account number').fill(accountNumber);
  await expect(page.getByLabel('Account name')).not.toBeEmpty();
  await button(page, 'Add Account').click();

  const counter = await open(agent, '/dashboard/pending');
  await link(counter, 'View').click();
  await button(counter, 'Validate Product').click();
  await button(page, 'SELL').click();
  await expect(page.getByRole('region', { name: 'Sold for' })).toContainText(/₦250\.00.*Paid/);
  expect(await market.sandbox.transfersTo(accountNumber)).toMatchObject([
    { amount: 25_000, status: 'success' },
  ]);

  // A page that is on its way while the worker starts is never taken over by it.
  await installed(page);
  await page.goto('/dashboard/profile');
  await expect(page.getByRole('main')).toContainText(/Email\s*Not given.*State\s*Ebonyi/);
  const session = await page.request.get('/trpc/session.current');
  expect((await session.json()).result.data.user.home).toMatchObject({ state: 'Ebonyi', lga: 'Ivo' });
  await page.goto('/prices?lang=ha&state=kano');
  await expect(page).toHaveTitle(/Farashin yau · Kano/);
});

test('a walk-in who joins is offered their sales, and gives a receipt number', async ({ market, open }) => {
  const [{ api }, { id: productId }, phone] = [
    await market.newAgent(),
    await market.product('PET'),
    newPhone(),
  ];
  const weighed = await api.walkIn.weigh.mutate({
    commandId: randomUUID(),
    phone,
    weighed: [{ productId, weightGrams: 4000 }],
  });
  const code = await readSms(market, phone, /agent code (\d{6})/);
  await api.walkIn.sell.mutate({ binId: weighed.id, code });
  const page = await open(null, '/prices?state=Kano');
  await link(page, 'Start selling').click();
  await join(market, page, phone);
  await expect(page.getByLabel('Receipt number')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/\/prices/);
  // As the SMS about a failed transfer would send them.
  await page.goto('/claim');
  await page.getByLabel('Receipt number').fill(await readSms(market, phone, /Receipt ([\w-]+)/));
  await button(page, 'Add the sales').click();
  await expect(page.getByText('1 sale was added to your history.')).toBeVisible();

  const operator = await market.operator();
  const { id, state } = await operator.api.operator.people.get.query({ user: phone });
  expect(state).toBe('Kano');
  await expect(enrol(operator, { ...operator, id })).rejects.toThrow('Agents log in with a password');
});
