import type { Page } from '@playwright/test';
import { newAccountNumber, newRegistration } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button, region, row } from './support/locators.ts';

async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
}

async function logIn(
  page: Page,
  { username, password }: { username: string; password: string },
  home = '/dashboard',
): Promise<void> {
  await fill(page, { 'Username or email': username, Password: password });
  await button(page, 'Login').click();
  await expect(page).toHaveURL(home);
}

async function goTo(page: Page, name: string): Promise<void> {
  await button(page, 'Menu').click();
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click();
}

test('a newcomer and an agent take a sale from registration to Paid and delivered, with no reload', async ({
  market,
  open,
}) => {
  const newcomer = newRegistration();
  const accountNumber = newAccountNumber();
  const buyer = await market.newAgent({ state: 'Ekiti', lga: 'Ikole' });
  const [seller, agent] = [await open(null, '/register'), await open(null, '/login')];
  await logIn(agent, buyer, '/dashboard/today');
  await goTo(agent, 'Pending Validation');
  await expect(agent.getByText('No bins are waiting')).toBeVisible();

  await test.step('the newcomer registers in two steps, which signs her in', async () => {
    const { username, email, password, phone } = newcomer;
    await fill(seller, {
      Username: username,
      Email: email,
      Password: password,
      'Confirm password': password,
    });
    await button(seller, 'Proceed').click();
    await fill(seller, {
      'First name': 'Ọláyẹmí',
      'Last name': 'Adéṣínà',
      'Home address': '2 Ring Road',
      'Phone number': phone,
    });
    await seller.getByLabel('Gender').selectOption('female');
    await seller.getByLabel('State').selectOption('Ekiti');
    await button(seller, 'Register').click();
    await expect(seller.getByText('Registration successful!')).toBeVisible();
    await expect(seller).toHaveURL('/dashboard');
  });

  await test.step('she browses, searches and fills her bin', async () => {
    await seller
      .getByRole('navigation', { name: 'Categories' })
      .getByRole('link', { name: 'Household Waste' })
      .click();
    await button(seller, 'Add Cartons to bin').click();
    await expect(seller.getByText('Product Added Successfully')).toBeVisible();
    await seller.getByPlaceholder('Search products...').fill('ragolis');
    await seller.keyboard.press('Enter');
    await seller.getByRole('article', { name: 'PET bottles' }).getByRole('link', { name: /^Sell/ }).click();
    await seller.getByLabel('Custom kg').fill('10');
    await button(seller, 'Set kg').click();
    await button(seller, 'Add to Bin').click();
    await expect(seller).toHaveURL('/dashboard/bin');
    await expect(region(seller, 'Total price')).toContainText('₦2,600.00');
  });

  await test.step('she picks an agent by state and LGA, and adds a bank account while she waits', async () => {
    await seller.getByRole('main').getByText('Get an Agent').click();
    await seller.getByLabel('State').selectOption('Ekiti');
    await seller.getByLabel('LGA').selectOption('Ikole');
    await button(row(seller, buyer.username), /^Select Agent/).click();
    await expect(seller.getByText('Please wait for agent to validate your product')).toBeVisible();
    await region(seller, 'Your total so far').getByRole('link', { name: 'Add a bank account' }).click();
    await seller.getByLabel('Bank name').selectOption('GTBank');
    await seller.getByLabel('Account number').fill(accountNumber);
    await expect(seller.getByLabel('Account name')).not.toBeEmpty();
    await button(seller, 'Add Account').click();
    await expect(button(seller, 'SELL')).toBeDisabled();
  });

  await test.step('the agent sees the bin arrive, corrects a weight, rejects a line and validates', async () => {
    await row(agent, 'Ọláyẹmí Adéṣínà').getByRole('link', { name: 'View' }).click();
    await agent.getByLabel('Weight of PET bottles in kg').fill('8.2');
    await agent.keyboard.press('Enter');
    await button(agent, 'Reject Cartons').click();
    await button(agent, 'Wet').click();
    await button(agent, 'Reject').click();
    await expect(row(agent, 'Cartons')).toContainText('Reason: Wet');
    await button(agent, 'Validate Product').click();
  });

  await test.step('she sees what was weighed, sells, and sees Paid', async () => {
    await expect(region(seller, 'You will get')).toContainText('₦2,050.00');
    await expect(row(seller, 'PET bottles')).toContainText(/10 kg.*8\.2 kg/);
    await expect(row(seller, 'Cartons')).toContainText('Wet');
    await button(seller, 'SELL').click();
    await expect(seller.getByText('Product sold successfully')).toBeVisible();
    await expect(region(seller, 'Sold for')).toContainText(/₦2,050\.00.*Paid/);
    expect(await market.sandbox.transfersTo(accountNumber)).toMatchObject([
      { amount: 205_000, status: 'success' },
    ]);
  });

  await test.step('the agent sees the sale with its profit, and delivers it', async () => {
    await expect(agent.getByText('Sold. No cash is due')).toBeVisible();
    await goTo(agent, 'Validation History');
    await expect(row(agent, 'PET bottles')).toContainText(/₦2,050\.00.*₦164\.00/);
    await button(agent, 'Deliver Products').click();
    await button(agent, 'Mark as delivered').click();
    await expect(agent.getByText('Your store is empty')).toBeVisible();
    await goTo(agent, 'Delivery History');
    await expect(row(agent, 'PET bottles')).toContainText(/In-store.*Processing/);
  });

  await test.step('both inboxes tell of it', async () => {
    for (const page of [seller, agent]) {
      await page.getByRole('link', { name: /^Notifications, [1-9]/ }).click();
      await expect(page.getByRole('main')).toContainText('₦2,050.00');
    }
  });
});
