import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { expectUsable, expectWholeTables } from './support/usable.ts';

/** Each route, with words that its screen shows only once the last of its data has arrived. */
type Tour = Record<string, string>;

const longName = {
  firstName: 'Oluwafunmilayomikunolorunnisola',
  lastName: 'Chukwuemekamaduabuchi-Abdulrahman',
};

/** Goes as the Back and Forward buttons do, which spares loading the app and axe again for each screen. */
async function goWithinApp(page: Page, path: string): Promise<void> {
  const lastHeading = await page.getByRole('heading', { level: 1 }).elementHandle();
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await lastHeading?.waitForElementState('hidden');
}

async function take(page: Page, tour: Tour, base = ''): Promise<void> {
  for (const [path, words] of Object.entries(tour)) {
    await test.step(base + path, async () => {
      await goWithinApp(page, base + path);
      await expect(page.getByRole('main')).toContainText(words);
      await expectUsable(page);
      await expectWholeTables(page);
    });
  }
}

test("a visitor's routes are usable at 360 px", async ({ open }) => {
  const page = await open(null, '/prices');
  await expectUsable(page);
  await page.goto('/privacy');
  await take(page, {
    '/': 'Welcome back!',
    '/forgotten-password': 'Send reset link',
    '/login': 'Recover password',
    '/forgotten-password?uidb64=a&token=b': 'New password',
    '/privacy': 'Privacy',
    '/join': 'Send code',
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
  const page = await open(seller, '/dashboard/contact');
  await take(page, {
    '/dashboard': 'PET bottles',
    '/dashboard/home_wastes': 'Cartons',
    '/dashboard/rawmaterial': 'Sawdust',
    '/dashboard/industry_waste': 'Copper wire',
    '/dashboard/meterialdetails': 'Choose a product',
    [`/dashboard/meterialdetails/${(await market.product('PET')).id}`]: 'Set kg',
    '/dashboard/bin': '₦24,000,000.00',
    '/dashboard/get_agent': 'Select Agent',
    '/dashboard/collection': 'Agents who would come',
    '/dashboard/sell_history': 'Paid',
    [`/dashboard/sell_history/${sold.id}`]: '0.125 kg',
    [`/dashboard/receipts/${sold.id}`]: '₦24,000,000.00',
    [`/dashboard/problems/${sold.id}`]: 'What went wrong?',
    '/dashboard/payment': seller.accountNumber,
    '/dashboard/agentRegistration': 'Voters Card',
    '/dashboard/notifications': 'You sold',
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
  await take(await open(agent, '/dashboard/contact'), {
    '/dashboard/today': '₦48,000,062.50',
    '/dashboard/today/summary': '6,000.25 kg',
    '/dashboard/today/round': 'No visits planned',
    '/dashboard/today/round/terms': 'I collect from sellers',
    '/dashboard/loads': 'On its way',
    '/dashboard/pending': '3,000.125 kg',
    '/dashboard/validate': 'Validate Product',
    '/dashboard/validation_history': '₦60,002.50',
    '/dashboard/walk_in': 'PET bottles',
    '/dashboard/delivery': 'In-store',
    '/dashboard/stock': '₦48,000,062.50',
    '/dashboard/payment': '₦48,120,067.50',
  });
});

test('every screen of the console is usable at 360 px', async ({ market, open }) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(longName),
    market.newAgent(),
    market.operator(),
  ]);
  await market.sale(seller, agent, { lines: { Copper: 3000, PET: 0.125 }, cash: true, until: 'delivered' });
  const message = {
    name: 'Ada',
    email: seller.email,
    subject: seller.username,
    message: 'Where is my money?',
  };
  await seller.api.inbox.sendContactMessage.mutate({ ...message, commandId: seller.id });
  const tour = {
    '': 'People waiting for money',
    '/overview': 'By material',
    [`/search?find=${seller.username}`]: longName.lastName,
    '/receiving': agent.username,
    [`/receiving/${agent.id}`]: '3,000.125 kg',
    '/payouts?view=paid': 'Paid on',
    [`/payouts/${agent.id}`]: 'No such batch',
    '/approvals': 'past their daily bound',
    '/sales?status=delivered': '3,000.125 kg',
    '/agents': agent.username,
    [`/agents/${agent.id}`]: '3,000 kg',
    '/products': 'PET bottles',
    '/products/new': 'Name in Yoruba',
    '/products/import': 'CSV file',
    [`/products/${(await market.product('PET')).id}`]: '₦250.00',
    [`/people?find=${seller.username}`]: longName.lastName,
    [`/people/${seller.id}`]: '3,000.125 kg',
    '/disputes': 'The longest wait is first',
    '/messages': message.message,
    '/dispatches': 'New dispatch',
    '/buyers': 'Buyers owe',
    '/books': 'Gross profit',
    '/float': 'Balance at Paystack',
    '/books?view=balance': 'Total equity',
    '/stock': 'What each depot holds',
    '/mass-balance': 'Download CSV',
    '/reports': 'Download tonnage',
    '/business': 'VAT rate',
    '/audit': 'Made a user an agent',
  };
  const page = await open(operator, '/dashboard/contact');
  await take(page, tour, '/dashboard/operator');
});
