import type { Page } from '@playwright/test';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { setSignal } from './support/phone.ts';

const sellPath = (agent: Person) => `/dashboard/${agent.id}/sell/${agent.id}`;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const total = (page: Page, name: string) => page.getByRole('region', { name });

test('a seller steps, types, removes and clears weights in the bin', async ({ market, open }) => {
  const seller = await market.newUser();
  await market.fillBin(seller, { Copper: 1, PET: 2 });
  const page = await open(seller, '/dashboard/bin');
  const sum = total(page, 'Total price');
  await expect(button(page, 'Decrease Copper wire')).toBeDisabled();

  await button(page, 'Increase Copper wire').click({ clickCount: 3 });
  await expect(sum).toContainText('₦32,500.00');
  await expect(page.getByText('Product Quantity has been Updated Successfully')).toBeVisible();
  await button(page, 'Remove PET bottles').click();
  await expect(sum).toContainText('₦32,000.00');

  const weight = page.getByLabel('Weight of Copper wire in kg');
  await weight.fill('1,250');
  await weight.press('Enter');
  await expect(page.getByText('Do you mean 1250 kg or 1.25 kg?')).toBeVisible();
  await expect(weight).toHaveValue('1,250');
  await expect(sum).toContainText('₦32,000.00');
  await weight.fill('0,125kg');
  await weight.blur();
  await expect(sum).toContainText('₦1,000.00 0.125 kg');

  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await button(page, 'Today').click();
  await expect(page.getByText('1 product added earlier is hidden.')).toBeVisible();

  await button(page, 'Clear All').click();
  await expect(page.getByText('All Product Successfully Removed')).toBeVisible();
  await expect(page.getByText('Your Bin is currently empty...')).toBeVisible();
  await expect(button(page, 'Get an Agent')).toBeDisabled();
});

test('the side panel follows the bin, and a change made offline waits for the signal', async ({
  market,
  open,
}) => {
  const seller = await market.newUser();
  await market.fillBin(seller, { PET: 2 });
  const page = await open(seller, '/dashboard');
  await page.setViewportSize({ width: 1280, height: 800 });
  const panel = page.getByRole('complementary', { name: 'Your Bin' });
  await panel.getByRole('button', { name: 'Decrease PET bottles' }).click();
  await expect(panel.getByRole('definition')).toHaveText(['1', '1 kg', '₦250.00']);
  // The figures change before the server has the change; the toast comes after.
  await expect(page.getByText('Product Quantity has been Updated Successfully')).toBeVisible();

  await setSignal(page, false);
  await panel.getByRole('button', { name: 'Increase PET bottles' }).click();
  await expect(page.getByText('1 change to your bin is waiting to be sent.')).toBeVisible();
  await expect(panel.getByRole('definition')).toHaveText(['1', '2 kg', '₦500.00']);
  await setSignal(page, true);
  await expect.poll(() => seller.api.bin.mine.query()).toMatchObject({ weightGrams: 2000 });
});

test('a bin that cannot be read or changed says which failed', async ({ market, open }) => {
  const seller = await market.newUser();
  await market.fillBin(seller, { PET: 2 });
  const page = await open(seller, '/dashboard/home_wastes');
  // An answer from Tunlo itself: a change that gets none is kept for later instead.
  const fault = { status: 500, json: { error: { message: '', code: -32603, data: { httpStatus: 500 } } } };
  await page.route(/bin\.(setLine|removeLine)/, (route) => route.fulfill(fault));
  await expect(page.getByRole('article', { name: 'PET bottles' })).toContainText('2 kg in bin');
  await button(page, 'Add Cartons to bin').click();
  await expect(page.getByText('An error occurred Adding to user bin')).toBeVisible();

  await page.goto('/dashboard/bin');
  await button(page, 'Remove PET bottles').click();
  await expect(page.getByText('An error occurred deleting a product from user bin')).toBeVisible();
  await expect(total(page, 'Total price')).toContainText('₦500.00');

  // Another phone, which has kept no copy of the bin to show instead.
  const other = await open(seller, '/favicon.svg');
  await other.route(/bin\.mine/, (route) => route.fulfill(fault));
  await other.goto('/dashboard/bin');
  await expect(other.getByText('An error occurred getting user bin')).toBeVisible();
});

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

test('the sell history names three products, tells Paid from Pending, and asks for a period', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await market.sale(seller, agent, { lines: { PET: 1, Cartons: 1, Brass: 1, Sawdust: 1 } });
  await market.sale(seller, agent, { lines: { Copper: 3000 } });
  const page = await open(seller, '/dashboard/sell_history');
  await expect(page.getByRole('row', { name: /PET/ })).toContainText(
    /PET bottles, Cartons, Brass\.\.\.₦4,870.00Paid/,
  );
  await expect(page.getByRole('row', { name: /Copper/ })).toContainText('₦24,000,000.00Pending');
  await expect(total(page, 'From 2 sales')).toContainText('₦24,004,870.00 3,004 kg');

  for (const [label, period] of Object.entries({
    Today: 'today',
    'This Month': 'month',
    'This Year': 'year',
  })) {
    const asked = page.waitForRequest(
      (request) => request.postData()?.includes(`"period":"${period}"`) ?? false,
    );
    await button(page, label).click();
    await asked;
  }
  await page.getByRole('link', { name: 'Copper wire' }).click();
  await expect(page.getByText('Your money has not been sent')).toBeVisible();
});
