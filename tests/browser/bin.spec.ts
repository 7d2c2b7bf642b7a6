import type { Page } from '@playwright/test';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';

const sellPath = (agent: Person) => `/dashboard/${agent.id}/sell/${agent.id}`;
const total = (page: Page, name: string) => page.getByRole('region', { name });

test('a retired product is flagged in an open bin, and a voided sale says why', async ({ market, open }) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  const { products, sales } = operator.api.operator;
  const name = `Offcuts ${seller.username}`;
  const { id: productId } = await products.add.mutate({
    names: { en: name },
    category: 'raw',
    koboPerKg: 5000,
  });
  // Too little for a transfer, so it is still unpaid when it is voided.
  const { id: binId } = await market.sale(seller, agent, { lines: { [name]: 1 } });
  await market.fillBin(seller, { [name]: 2, PET: 1 });
  const page = await open(seller, '/dashboard/bin');
  await products.edit.mutate({ productId, retired: true });
  await expect(page.getByRole('row', { name })).toContainText('No longer bought');
  await expect(button(page, 'Get an Agent')).toBeDisabled();
  await button(page, `Remove ${name}`).click();
  await expect(button(page, 'Get an Agent')).toBeEnabled();

  const dues = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;
  await sales.voidSale.mutate({ binId, reason: 'Entered twice', dues });
  await page.goto(`/dashboard/sell_history/${binId}`);
  await expect(page.getByRole('alert')).toContainText('Tunlo cancelled this saleReason: Entered twice');
  await expect(total(page, 'Sold for').getByRole('status')).toHaveText('Cancelled');
  await expect(page.getByRole('row', { name })).toContainText('₦50.00');
  await expect(page.getByText(/^Your money/)).toBeHidden();
});

test('a seller waits, sees what was weighed, sells once though the reply is lost, and rates', async ({
  market,
  open,
}) => {
  const [seller, agent, cartons] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.product('Cartons'),
  ]);
  const { id: binId } = await market.sale(seller, agent, {
    until: 'submitted',
    lines: { PET: 10, Cartons: 3 },
  });
  const page = await open(seller, '/dashboard/bin');
  await page.getByRole('link', { name: 'view sell status' }).click();
  await expect(page.getByText('Please wait for agent to validate your product')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Agent Validation' })).toBeVisible();
  await expect(page.getByText(`log in as ${agent.username}`)).toBeVisible();
  await expect(page.getByText('Open 24 hours')).toHaveCount(7);
  await expect(button(page, 'SELL')).toBeDisabled();

  await agent.api.buying.rejectLine.mutate({ binId, productId: cartons.id, reason: '<b>Wet</b>' });
  await agent.api.buying.validate.mutate({ binId });
  await expect(total(page, 'You will get')).toContainText('₦2,500.00');
  await expect(page.getByRole('row', { name: /Cartons/ })).toContainText(
    /Reason: <b>Wet<\/b>.*3 kg.*Rejected/,
  );

  await page.route(/bin\.sell/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Confirm').click();
  await button(page, 'SELL').click();
  await expect(page.getByText('Product sold successfully')).toBeVisible();
  await expect(total(page, 'Sold for')).toContainText('Paid');
  expect(await market.sandbox.transfersTo(seller.accountNumber)).toMatchObject([{ amount: 250_000 }]);

  await button(page, '4 stars').click();
  await button(page, 'Send rating').click();
  await expect(page.getByText('Thank you for your rating.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('status').getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();
});

test('selling a total that has changed unseen is refused, and the seller accepts anew', async ({
  market,
  open,
}) => {
  const [seller, agent, pet] = await Promise.all([
    market.newUser(),
    market.newAgent(),
    market.product('PET'),
  ]);
  const { id: binId } = await market.sale(seller, agent, { until: 'validated', cash: true });
  const page = await open(seller, '/favicon.svg');
  // A connection that never opens, as on a poor network: the screen hears of no change.
  await page.route(/live\.changes/, () => undefined);
  await page.goto(sellPath(agent));
  await expect(total(page, 'You will get')).toContainText(/₦2,500.00.*In cash/);
  await expect(page.getByText('Open 24 hours')).toHaveCount(7);

  await agent.api.buying.weigh.mutate({ binId, productId: pet.id, weightGrams: 7000 });
  await agent.api.buying.validate.mutate({ binId, cashOffered: true });
  await button(page, 'SELL').click();
  await expect(page.getByText('Failed to process the sell request.')).toBeVisible();
  await expect(page.getByText('The total changed from ₦2,500.00 to ₦1,750.00')).toBeVisible();
  await expect(page.getByRole('row', { name: /PET/ })).toContainText(/10 kg.*3 kg less 7 kg/);

  await button(page, 'SELL').click();
  await expect(total(page, 'Sold for')).toContainText(/₦1,750.00.*Paid/);
});

test('a seller is warned of a held transfer, changes agent, and learns of a decline', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const { id: binId } = await market.sale(seller, agent, { until: 'submitted', lines: { Copper: 100 } });
  const page = await open(seller, sellPath(agent));
  await expect(page.getByText('A transfer would be delayed')).toBeVisible();
  await button(page, 'Change Agent').click();
  await expect(page).toHaveURL('/dashboard/get_agent');
  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'open' });

  await seller.api.bin.submit.mutate({ agentId: agent.id });
  await page.goto(sellPath(agent));
  await expect(button(page, 'SELL')).toBeVisible();
  await agent.api.buying.decline.mutate({ binId, reason: 'My store is full' });
  await expect(page.getByText(/The agent declined the bin.*My store is full/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Get an Agent' })).toBeVisible();
});

test("a seller's history adds up a paid sale and a held one, and a bin can be cleared", async ({
  market,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await market.sale(seller, agent, { lines: { PET: 1, Cartons: 1, Brass: 1, Sawdust: 1 } });
  await market.sale(seller, agent, { lines: { Copper: 3000 } });
  await expect
    .poll(() => seller.api.bin.history.query({ period: 'year' }))
    .toMatchObject({
      items: [
        {
          sale: {
            sellerPaid: false,
            dues: [{ status: 'held', reason: { code: 'settlement.why.overLimit' } }],
          },
        },
        { sale: { sellerPaid: true } },
      ],
      totals: { count: 2, totalKobo: 2_400_487_000, weightGrams: 3_004_000 },
    });

  await market.fillBin(seller);
  const { id: binId, revision } = await seller.api.bin.mine.query();
  expect(await seller.api.bin.clear.mutate({ binId, revision })).toMatchObject({ lines: [] });
});
