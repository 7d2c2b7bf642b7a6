import { expect, test } from '@playwright/test';
import { lagosMonth, nextMonth } from '@tunlo/units/time';
import { openMarket } from '../support/market.ts';
import { register, signIn } from '../support/people.ts';
import { type Stack, startStack } from '../upgrade/stack.ts';
import { CHECKOUT } from './support/stack.ts';

// An installation with no samples, which trades on one day and is started again in the next month.
const MONTH = nextMonth(lagosMonth(new Date().toISOString()));
let stack: Stack;

async function startOn(day: string) {
  stack.setClock(`${day}T09:00:00.000Z`);
  await stack.startServices();
}

test.beforeAll(async () => {
  stack = await startStack(CHECKOUT);
  await startOn(`${MONTH}-20`);
});

test.afterAll(() => stack.stop());

test('an empty business is set up, trades, and closes its first month with a profit', async ({ page }) => {
  const [{ username, password }, partner] = await Promise.all([register(stack.url), register(stack.url)]);
  await Promise.all([stack.tunlo('appoint', username), stack.tunlo('appoint', partner.username)]);
  const operator = await signIn(stack.url, username, password);
  const market = openMarket(stack.url, operator);

  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const follow = (name: string) => page.getByRole('main').getByRole('link', { name }).click();
  const toDo = () => page.getByRole('link', { name: 'Tunlo' }).click();
  const visit = (path: string) => page.goto(`${stack.url}/dashboard/operator${path}`);
  async function fill(fields: Record<string, string>, form = page.getByRole('main')) {
    for (const [label, value] of Object.entries(fields)) await form.getByLabel(label).fill(value);
  }
  async function decide(name: string) {
    await dialog.getByRole('button', { name, exact: true }).click();
    await expect(dialog).toBeHidden();
  }
  async function logIn() {
    await page.context().clearCookies();
    await page.clock.setSystemTime(stack.now());
    await visit('');
    await page.getByLabel('Username or email').fill(username);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
  }

  await test.step('the set-up list leads through the business, a depot, the float and a buyer', async () => {
    await logIn();
    await follow("Give the business's name");
    await fill({ 'Business name': 'Eko Recovery Ltd', Address: '1 Marina, Lagos', 'VAT rate': '7.5' });
    await press('Save details');
    await expect(page.getByText("The business's details are saved.")).toBeVisible();

    await toDo();
    await follow('Add a depot');
    await press('Add a depot');
    await fill({ Name: 'Apapa yard', Address: '7 Creek Road' }, dialog);
    await page.getByLabel('State').selectOption('Lagos');
    await decide('Add it');

    await toDo();
    await follow('Top up the float');
    await press('It is a top-up');
    await decide('Book it');
    await expect(page.getByText('The books agree with Paystack.')).toBeVisible();

    await toDo();
    await follow('Add a first buyer');
    await press('Add a buyer');
    await fill({ Name: 'Alkem Fibres', Address: '2 Ilupeju Way' }, dialog);
    await decide('Add buyer');
    await toDo();
    await expect(page.getByRole('region', { name: 'Still to set up' }).getByRole('link')).toHaveText([
      /Add the products/,
      /Sign up a first agent/,
    ]);
  });

  await test.step('100 kg are bought at ₦250, and received', async () => {
    const pet = { names: { en: 'PET bottles' }, category: 'household', koboPerKg: 250_00 } as const;
    await operator.api.operator.products.add.mutate(pet);
    const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
    await market.sale(seller, agent, { lines: { PET: 100 }, until: 'delivered' });
    await visit(`/receiving/${agent.id}`);
    await fill({ 'Kg of PET': '100' });
    await press('Review load');
    await decide('Confirm receipt');
    await expect(page.getByText('Into Apapa yard.')).toBeVisible();
    for (const { api } of [seller, agent])
      await expect.poll(() => api.payment.myDues.query({})).toMatchObject({ items: [{ status: 'paid' }] });
  });

  await test.step('80 kg are sold on at ₦400, and paid for', async () => {
    await visit('/dispatches');
    await follow('New dispatch');
    await page.getByLabel('Buyer').selectOption({ label: 'Alkem Fibres' });
    await fill({ Weight: '80', 'Price per kg': '400' });
    await press('Check the margin');
    await expect(dialog).toContainText('₦12,000.00');
    await decide('Dispatch and invoice');
    await expect(page.getByRole('heading', { level: 1, name: 'INV-00001' })).toBeVisible();
    const outstanding = page.getByRole('region', { name: 'Outstanding' });
    await expect(outstanding).toContainText('₦34,400.00');
    await press('Record a payment');
    await fill({ 'Amount received': '33,760', 'Tax withheld': '640', 'Bank reference': 'TRF 1' }, dialog);
    await decide('Record payment');
    await expect(outstanding).toContainText('₦0.00');
  });

  await test.step('in the next month it is closed, with the margin less storage and fees', async () => {
    // Paystack took ₦25 and ₦50 of stamp duty to pay the seller, and ₦10 to pay the agent.
    await page.goto('about:blank');
    await startOn(`${nextMonth(MONTH)}-02`);
    await logIn();
    await follow('ready to close');
    await page.getByRole('row', { name: 'Ready to close' }).getByRole('button', { name: 'Close' }).click();
    await expect(dialog).toContainText('Its result is ₦9,915.00.');
    await decide('Close for good');
    await page.getByRole('row', { name: 'Closed' }).getByRole('link').first().click();
    await expect(page.getByRole('main').getByRole('link', { name: '₦' })).toHaveText([
      /^Revenue.*₦32,000.00/,
      /^Cost of goods.*₦20,000.00/,
      /^Gross profit.*₦12,000.00/,
      /^Storage.*₦2,000.00/,
      /fees.*₦85.00/,
      /^Total expenses.*₦2,085.00/,
      /^Profit.*₦9,915.00/,
    ]);
  });
});
