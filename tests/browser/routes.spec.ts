import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

/** Each route, with words that its screen shows once it has loaded. */
type Tour = Record<string, string>;

const longName = {
  firstName: 'Oluwafunmilayomikunolorunnisola',
  lastName: 'Chukwuemekamaduabuchi-Abdulrahman',
};

async function take(page: Page, tour: Tour): Promise<void> {
  for (const [path, words] of Object.entries(tour)) {
    await test.step(path, async () => {
      await page.goto(path);
      await expect(page.getByRole('main')).toContainText(words);
      await expectUsable(page);
    });
  }
}

test("a visitor's routes are usable at 360 px", async ({ open }) => {
  const page = await open(null, '/login');
  await take(page, {
    '/': 'Welcome back!',
    '/login': 'Recover password',
    '/forgotten-password': 'Send reset link',
    '/forgotten-password?uidb64=a&token=b': 'New password',
    '/privacy': 'Privacy',
    '/nowhere': 'Page not found',
    '/register': 'Proceed',
  });
  const stepOne = {
    Username: 'newcomer',
    Email: 'a@example.com',
    Password: 'a good password',
    'Confirm password': 'a good password',
  };
  for (const [label, value] of Object.entries(stepOne))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: 'Proceed' }).click();
  await expect(page.getByLabel('Home address')).toBeVisible();
  await expectUsable(page);
});

test("a seller's routes are usable at 360 px, with long names and large sums", async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newSeller(longName), market.newAgent()]);
  const sold = await market.sale(seller, agent, {
    lines: { Copper: 3000, PET: 0.125, Cartons: 1, Glass: 1 },
    cash: true,
  });
  await market.fillBin(seller, { Copper: 3000 });
  const page = await open(seller, '/dashboard');
  await take(page, {
    '/dashboard': 'PET bottles',
    '/dashboard/home_wastes': 'Cartons',
    '/dashboard/rawmaterial': 'Sawdust',
    '/dashboard/industry_waste': 'Copper wire',
    '/dashboard/meterialdetails': 'Choose a product',
    [`/dashboard/meterialdetails/${(await market.product('PET')).id}`]: 'Set kg',
    '/dashboard/bin': '₦24,000,000.00',
    '/dashboard/get_agent': 'Select Agent',
    '/dashboard/sell_history': 'Paid',
    [`/dashboard/sell_history/${sold.id}`]: '0.125 kg',
    [`/dashboard/receipts/${sold.id}`]: '₦24,000,000.00',
    '/dashboard/payment': seller.accountNumber,
    '/dashboard/agentRegistration': 'Voters Card',
    '/dashboard/notifications': 'Mark all as read',
    '/dashboard/profile': longName.lastName,
    '/dashboard/settings': 'Change Password',
    '/dashboard/contact': 'Monday to Friday, 9:00AM to 5:00PM',
  });
  await seller.api.bin.submit.mutate({ agentId: agent.id });
  await take(page, {
    [`/dashboard/${agent.username}/sell/${agent.id}`]: 'Please wait for agent to validate your product',
  });
});

test("an agent's routes are usable at 360 px, with long names and large sums", async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newSeller(longName), market.newAgent()]);
  for (const until of ['delivered', 'sold', 'submitted'] as const) {
    await market.sale(seller, agent, { lines: { Copper: 3000, PET: 0.125 }, cash: true, until });
  }
  await take(await open(agent, '/dashboard'), {
    '/dashboard/pending': '3,000.125 kg',
    '/dashboard/validate': 'Validate Product',
    '/dashboard/validation_history': '₦60,002.50',
    '/dashboard/walk_in': 'PET bottles',
    '/dashboard/delivery': 'In-store',
    '/dashboard/stock': 'Value of your stock',
    '/dashboard/payment': agent.accountNumber,
  });
});
