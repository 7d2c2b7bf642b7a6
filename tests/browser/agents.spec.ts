import type { Locator, Page, Route } from '@playwright/test';
import type { Market } from '../support/market.ts';
import { newPhone, type Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

const rowOf = (page: Page, { username }: Person): Locator =>
  page.getByRole('row').filter({ hasText: username });

async function sendCode(page: Page, market: Market, phone: string, { password }: Person): Promise<string> {
  await page.getByLabel('Phone number').fill(phone);
  await page.getByLabel('Your password').fill(password);
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(page.getByText('Confirmation code sent!')).toBeVisible();
  const code = async () => (await market.sandbox.messages(phone))[0]?.text.match(/\b\d{6}\b/)?.[0] ?? '';
  await expect.poll(code).toHaveLength(6);
  return code();
}

/** Answers one call of a batch as a service that is down would, and the others as they are. */
async function failCall(route: Route, path: string): Promise<void> {
  const paths = new URL(route.request().url()).pathname.replace('/trpc/', '').split(',');
  const replies: unknown[] = await (await route.fetch()).json();
  const error = { message: 'Down', code: -32603, data: { httpStatus: 503 } };
  await route.fulfill({
    status: 207,
    json: replies.map((reply, index) => (paths[index] === path ? { error } : reply)),
  });
}

async function shareLocation(page: Page, latitude: number, longitude: number): Promise<void> {
  await page.context().setGeolocation({ latitude, longitude });
  await page.context().grantPermissions(['geolocation']);
}

test('a seller filters by state and LGA, reads a track record and selects the agent', async ({
  market,
  open,
}) => {
  const [seller, agent, neighbour] = await Promise.all([
    market.newSeller(),
    market.newAgent({ state: 'Taraba', lga: 'Jalingo', phoneNumber: '0913 123 4567' }),
    market.newAgent({ state: 'Taraba', lga: 'Wukari' }),
  ]);
  const { id: binId } = await market.sale(seller, agent);
  await seller.api.agents.rate.mutate({ binId, stars: 4 });
  await expect
    .poll(async () => (await seller.api.agents.get.query({ agentId: agent.id })).trackRecord.usualPayMs)
    .not.toBeNull();
  await market.fillBin(seller);

  const page = await open(seller, '/dashboard/get_agent');
  // All that follows is with settlement down: the list and the choice do not need it.
  await page.route(/payment\.wouldHold/, (route) => failCall(route, 'payment.wouldHold'));
  await expect(page.getByLabel('State')).toHaveValue('Lagos');
  await page.getByLabel('State').selectOption('');
  await expect(page.getByLabel('LGA')).toBeDisabled();
  await page.getByLabel('State').selectOption('Taraba');
  await expect(rowOf(page, neighbour)).toContainText('No sales yet');
  await page.getByLabel('LGA').selectOption('Jalingo');
  await expect(rowOf(page, neighbour)).toBeHidden();
  const row = rowOf(page, agent);
  for (const text of [
    'Verified',
    'Open now',
    '4 (1 rating)',
    '12 Allen Avenue',
    '1 sale',
    'Usually weighs',
    'Usually paid',
  ]) {
    await expect(row).toContainText(text);
  }
  await expect(row.getByRole('link', { name: 'Call 0913 123 4567' })).toHaveAttribute(
    'href',
    'tel:+2349131234567',
  );
  await expect(row.getByRole('link', { name: 'Directions' })).toHaveAttribute('href', /Jalingo/);

  await row.getByRole('button', { name: 'Select Agent' }).click();
  await expect(page).toHaveURL(new RegExp(`/sell/${agent.id}$`));
  await page.goBack();
  await expect(page.getByRole('link', { name: 'view sell status' })).toBeVisible();
  await expect(page.getByLabel('LGA')).toHaveValue('Jalingo');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('an LGA with no agent offers the nearest elsewhere, and warns of a held transfer', async ({
  market,
  open,
}) => {
  const [seller, unverified, verified] = await Promise.all([
    market.newUser(),
    market.newAgent({ state: 'Zamfara', lga: 'Gusau', verified: false }),
    market.newAgent({ state: 'Zamfara', lga: 'Gummi', location: { lat: 12.14, lng: 5.12 } }),
  ]);
  const page = await open(seller, '/dashboard/get_agent?state=Zamfara&lga=Tsafe');
  await expect(page.getByText('No agent is buying in Tsafe today')).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText(/Gusau.*About \d+ km away/);
  await expect(page.getByText('Your Bin is currently empty...')).toBeVisible();
  await expect(rowOf(page, verified).getByRole('button', { name: 'Select Agent' })).toBeDisabled();

  await market.fillBin(seller, { PET: 400 });
  await shareLocation(page, 12.15, 5.12);
  await page.reload();
  await expect(page.getByRole('row').nth(1)).toContainText(/Gummi.*1\.1 km away/);
  await expect(rowOf(page, unverified)).toContainText("would wait for Tunlo's approval");
  await expect(rowOf(page, verified)).not.toContainText('would wait');
  await expectUsable(page);
});

test('a user becomes an agent, and loses nothing typed to a mistake', async ({ market, open }) => {
  const user = await market.newUser();
  const page = await open(user, '/dashboard');
  await page.getByRole('main').getByRole('link', { name: 'Become an Agent' }).click();
  const register = page.getByRole('button', { name: 'Register as an Agent' });
  await register.click();
  await expect(page.getByText('Please fill all fields!').first()).toBeVisible();

  const number = page.getByLabel('Verification number');
  await number.fill('12345678901');
  await page.getByLabel('Verification method').selectOption('Voters Card');
  await expect(number).toHaveValue('');
  await number.fill('90f5 b0c1 2345 6789 012');
  await page.getByLabel('State').selectOption('Kebbi');
  await page.getByLabel('LGA').selectOption('Argungu');
  await page.getByLabel('Street address').fill('3 Fishing Village Road');
  await shareLocation(page, 12.74, 4.52);
  await page.getByRole('button', { name: 'Use my location' }).click();
  await expect(page.getByText('Location added: 12.74, 4.52')).toBeVisible();
  await page.getByLabel('Monday opens at').fill('20:00');
  await page.getByLabel('Monday closes at').fill('02:00');
  await page.getByRole('button', { name: 'Copy Monday to weekdays' }).click();
  await page.getByLabel('Hours on Saturday').selectOption('24hours');

  await page.getByLabel('Phone number').fill('+233241234567');
  await page.getByLabel('Your password').fill(user.password);
  await page.getByRole('button', { name: 'Send code' }).click();
  await expect(page.getByText('Failed to send confirmation code!')).toBeVisible();
  const code = await sendCode(page, market, newPhone(), user);
  await page.getByLabel('Confirmation code').fill(code === '000000' ? '000001' : '000000');
  await register.click();
  await expect(page.getByLabel('Confirmation code')).toHaveAccessibleDescription(/That code is not right/);
  await page.getByLabel('Confirmation code').fill(code);
  await register.click();

  await expect(page).toHaveURL('/dashboard/pending');
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('dialog').locator('a[href="/dashboard/validation_history"]')).toBeVisible();
  expect(await user.api.agents.mine.query()).toMatchObject({
    lga: 'Argungu',
    maskedVerificationNumber: `${'•'.repeat(15)}9012`,
    location: { lat: 12.74, lng: 4.52 },
    workingHours: {
      Friday: { open: '20:00', close: '02:00' },
      Saturday: { status: '24hours' },
      Sunday: { status: 'closed' },
    },
  });
});

test('an agent edits their details, proves a new phone and stops buying for the day', async ({
  market,
  open,
}) => {
  const agent = await market.newAgent({ state: 'Gombe', lga: 'Akko', verificationNumber: '12345678901' });
  const page = await open(agent, '/dashboard/settings');
  await page.getByRole('tab', { name: 'Agent Edit' }).click();
  const save = page.getByRole('button', { name: 'Save changes' });
  await expect(page.getByLabel('Verification number')).toHaveValue('•••••••8901');
  await expect(page.getByLabel('LGA')).toHaveValue('Akko');
  await expect(page.getByLabel('Confirmation code')).toBeHidden();

  await page.getByLabel('Street address').fill('');
  await save.click();
  await expect(page.getByText('Please fill all fields!')).toBeVisible();
  await page.getByLabel('Street address').fill('<b>1</b> Kumo Road');
  const phone = newPhone();
  const code = await sendCode(page, market, phone, agent);
  await save.click();
  await expect(page.getByText('Profile update failed!')).toBeVisible();
  await page.getByLabel('Confirmation code').fill(code);
  await save.click();
  await expect(page.getByText('Profile updated successfully!')).toBeVisible();

  await expect
    .poll(() => market.sandbox.messages(agent.email))
    .toContainEqual(
      expect.objectContaining({ text: expect.stringContaining(`number, ending in ${phone.slice(-4)}`) }),
    );

  await page.getByRole('switch', { name: 'Not buying today' }).click();
  await expect(page.getByText('You are hidden from sellers until midnight.')).toBeVisible();
  expect(await agent.api.agents.mine.query()).toMatchObject({
    streetAddress: '<b>1</b> Kumo Road',
    phoneNumber: phone.replace(/^0/, '+234'),
    verified: true,
    takingBins: false,
  });
  await expectUsable(page);
});

test('a suspension closes the limit, returns waiting bins and tells the agent why', async ({
  market,
  open,
}) => {
  const [seller, agent, operator] = await Promise.all([
    market.newUser(),
    market.newAgent(),
    market.operator(),
  ]);
  const { agents } = operator.api.operator;
  const agentId = agent.id;
  await market.sale(seller, agent, { until: 'submitted' });
  await agents.suspend.mutate({ agentId, reason: 'The scale weighs short' });
  expect((await agents.get.query({ agentId })).money?.limitKobo).toBe(0);
  await expect.poll(async () => (await seller.api.bin.mine.query()).status).toBe('open');

  const page = await open(agent, '/dashboard/settings');
  await page.getByRole('tab', { name: 'Agent Edit' }).click();
  await expect(page.getByText('Reason: The scale weighs short')).toBeVisible();
  await agents.reinstate.mutate({ agentId });
  await expect(page.getByRole('switch', { name: 'Not buying today' })).toBeVisible();
  await expect.poll(async () => (await agents.get.query({ agentId })).money?.limitKobo).toBe(50_000_000);
});

test("an agent's stock shows each material as it is bought", async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const page = await open(agent, '/dashboard/stock');
  await expect(page.getByText('You hold no stock')).toBeVisible();
  await market.sale(seller, agent, { lines: { PET: 0.125 } });
  await market.sale(seller, agent, { lines: { PET: 2.5 }, until: 'delivered' });
  await expect(page.getByRole('row', { name: /PET/ })).toContainText(/0\.125\skg2\.5\skg₦656\.25/);
  await expectUsable(page);
});
