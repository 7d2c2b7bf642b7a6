import type { Locator, Page } from '@playwright/test';
import { signIn } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

const CONSOLE = '/dashboard/operator';

const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

/** Fills the open dialog's fields by label, confirms it and waits for it to close. */
async function decide(page: Page, confirm: string, fields: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await press(dialog, confirm);
  await expect(dialog).toBeHidden();
}

async function review(page: Page, kgByMaterial: Record<string, string>) {
  for (const [name, kg] of Object.entries(kgByMaterial)) await page.getByLabel(`Kg of ${name}`).fill(kg);
  await press(page, 'Review load');
}

test('a clerk receives a transfer sale and a cash sale, and the agent is paid', async ({ market, open }) => {
  const [seller, agent, user] = await Promise.all([market.newSeller(), market.newAgent(), market.newUser()]);
  const byTransfer = await market.sale(seller, agent, { until: 'delivered' });
  const forCash = await market.sale(seller, agent, { lines: { PET: 20 }, cash: true, until: 'delivered' });

  const operator = await open(await market.operator(), `${CONSOLE}/people?find=${user.username}`);
  await operator.getByRole('link', { name: 'Ada Okafor' }).click();
  await press(operator, 'Change role');
  await operator.getByRole('radio', { name: 'Clerk' }).check();
  await decide(operator, 'Save role');

  const page = await open(await signIn(market.url, user.username, user.password), `${CONSOLE}/payouts`);
  await expect(page.getByRole('heading', { name: 'To do' })).toBeVisible();
  await page.getByRole('searchbox').fill(agent.username.toUpperCase());
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Deliveries' }).getByRole('link').click();
  await press(page, 'Review load');
  await expect(page.getByText('Enter the weight in kg.')).toBeVisible();
  await review(page, { PET: '30kg' });
  await expect(page.getByRole('dialog')).toContainText('Nothing is missing from this load of ₦7,500.00.');
  await decide(page, 'Confirm receipt');
  await expect(page.getByRole('heading', { name: '2 bins received' })).toBeVisible();

  const payments = await open(agent, '/dashboard/payment');
  const dues = {
    [`Profit on sale ${byTransfer.sale?.number}`]: '₦200.00',
    [`Profit on sale ${forCash.sale?.number}`]: '₦400.00',
    [`Cash you paid for sale ${forCash.sale?.number}`]: '₦5,000.00',
  };
  for (const [name, amount] of Object.entries(dues)) {
    await expect(payments.getByRole('row', { name })).toContainText(new RegExp(`Paid.*${amount}`));
  }
  expect(await market.sandbox.transfersTo(agent.accountNumber)).toMatchObject([{ amount: 560_000 }]);
  expect(await market.sandbox.transfersTo(seller.accountNumber)).toMatchObject([{ amount: 250_000 }]);
});

test('a short load is held, and then released in part', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await market.sale(seller, agent, { lines: { PET: 96, Copper: 4 }, cash: true, until: 'delivered' });
  const page = await open(await market.operator(), `${CONSOLE}/receiving/${agent.id}`);
  await review(page, { PET: '96', Copper: '0' });
  await expect(page.getByRole('dialog')).toContainText(
    "Short by 4 kg, worth ₦32,000.00 of the load's ₦56,000.00.",
  );
  await decide(page, 'Confirm receipt');

  await page.getByRole('link', { name: 'Tunlo', exact: true }).click();
  await page.getByRole('link', { name: /short loads? waits?/ }).click();
  const load = page.locator('section', { hasText: agent.username });
  await expect(load).toContainText('₦32,080.00');
  await expectUsable(page);
  await expect
    .poll(() => market.sandbox.transfersTo(agent.accountNumber))
    .toMatchObject([{ amount: 25_920_00 }]);
  await press(load, 'Release load');
  await decide(page, 'Release payments', { 'Withhold from the agent': '₦30,000', Reason: 'No copper came' });
  await expect
    .poll(() => market.sandbox.transfersTo(agent.accountNumber))
    .toMatchObject([{ amount: 2080_00 }, { amount: 25_920_00 }]);

  await page.goto(`${CONSOLE}/agents/${agent.id}?view=actions`);
  await page.getByRole('row', { name: 'Released a load' }).getByRole('link', { name: 'The load' }).click();
  await press(page, 'Correct weights');
  await decide(page, 'Save weights', { 'Kg of PET': '90', Reason: 'Weighed with the pallet' });
  await expect(page.getByRole('row', { name: 'Corrected a load from 96 kg to 90 kg' })).toBeVisible();
  await expectUsable(page);
  await page.getByRole('link', { name: agent.username }).first().click();
  await expect(page.getByText('1 load is held, short by ₦33,500.00.')).toBeVisible();
});

test('a held payment is paid in part, and its sale is voided with each due decided', async ({
  market,
  open,
}) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  await operator.api.operator.agents.setLimit.mutate({ agentId: agent.id, limitKobo: 0 });
  const number = (await market.sale(seller, agent)).sale?.number ?? '';
  const page = await open(operator, `${CONSOLE}/payouts?view=held`);
  await press(page.getByRole('row', { name: number }), 'Release');
  await decide(page, 'Release payment', { 'Amount to pay': '1,500', Reason: 'Half of it was wet' });
  await expect
    .poll(() => market.sandbox.transfersTo(seller.accountNumber))
    .toMatchObject([{ amount: 150_000 }]);

  await page.getByLabel('Search the console').fill(number.toLowerCase());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Search' })).toBeVisible();
  await page.getByRole('link', { name: number }).click();
  await press(page, 'Void sale');
  await press(page, 'Void the sale');
  await expect(page.getByText('This field is required.')).toHaveCount(2);
  await page.getByLabel("Seller's payment of ₦1,500.00").selectOption('pay');
  await page.getByLabel("Agent's profit of ₦200.00").selectOption('Cancel it');
  await decide(page, 'Void the sale', { Reason: 'The goods burnt' });
  await expect(page.getByText('This sale was voided: The goods burnt')).toBeVisible();
  await expect(page.getByRole('row', { name: "Agent's profit" })).toContainText('Cancelled');
  await expectUsable(page);
});

test('an agent is verified, suspended and reinstated, and each step is in the audit log', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent({ verified: false })]);
  await market.sale(seller, agent, { until: 'submitted' });
  const page = await open(await market.operator(), `${CONSOLE}/agents/${agent.id}?view=actions`);
  await press(page, 'Show number');
  await expect(page.getByText(/^\d{11}$/)).toBeVisible();
  await press(page, 'Verify');
  await decide(page, 'Verify agent');
  await press(page, 'Suspend');
  await decide(page, 'Suspend agent', { Reason: 'A bent scale' });
  await expect.poll(async () => (await seller.api.bin.mine.query()).status).toBe('open');
  await press(page, 'Reinstate');
  await decide(page, 'Reinstate agent');
  for (const name of [
    'identity number',
    'Verified an agent',
    'Suspended an agent: A bent scale',
    'Reinstated',
  ]) {
    await expect(page.getByRole('row', { name })).toBeVisible();
  }
});

test("a toast covers no control, and the console's tabs stay apart in large text", async ({
  market,
  open,
}) => {
  const agent = await market.newAgent();
  const page = await open(await market.operator(), `${CONSOLE}/agents/${agent.id}`);
  await press(page, 'Set limit');
  await decide(page, 'Save limit', { Limit: '5000' });
  await page.evaluate(() => scrollTo(0, 0));
  const coveredBy = (toast: Element) => {
    const { top, bottom } = toast.getBoundingClientRect();
    const controls = [...document.querySelectorAll('header a, header button, header input')];
    return controls
      .map((each) => each.getBoundingClientRect())
      .filter((box) => box.top < bottom && box.bottom > top + 1);
  };
  await expect
    .poll(() => page.locator('[data-sonner-toast]').evaluate(coveredBy), { intervals: [100] })
    .toEqual([]);

  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const tabs = page.locator('[role="tab"]');
  expect(
    await tabs.evaluateAll((all) =>
      all.filter((tab) => tab.scrollWidth > tab.clientWidth).map((tab) => tab.textContent),
    ),
  ).toEqual([]);
  const header = page.getByRole('banner');
  const logo = await header.getByRole('link', { name: 'Tunlo' }).boundingBox();
  const bell = await header.getByRole('link', { name: /^Notifications/ }).boundingBox();
  expect(bell.y).toBeGreaterThanOrEqual(logo.y + logo.height);
});
