import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { demoPassword } from '@tunlo/contracts/demo';
import { openMarket } from '../support/market.ts';
import { launchDemo, type TestDemo } from './support/stack.ts';

let demo: TestDemo;

// Starting is slow, so this demo has every setting that a test needs and the shared one lacks.
test.beforeAll(async () => {
  // Under either limit alone, some sample sale could never be paid.
  const limits = { PAYOUT_MINIMUM_NAIRA: '2000', VERIFIED_AGENT_LIMIT_NAIRA: '2500' };
  demo = await launchDemo({ env: { PAYOUT_PROVIDER: 'manual', REFUSE_COMMON_PASSWORDS: 'true', ...limits } });
  await demo.ready();
});

test.afterAll(() => demo.remove());

test('the built product loads its list of common passwords', async () => {
  await expect(openMarket(demo.url).newUser({ password: 'sunshine1' })).rejects.toMatchObject({
    data: { httpStatus: 400, fields: { password: [expect.stringContaining('common')] } },
  });
});

test('a demo that pays by hand starts, whatever its limits, and its operator pays a seller', async ({
  page,
}) => {
  const market = openMarket(demo.url);
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await market.sale(seller, agent);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const follow = (name: string) => page.getByRole('link', { name }).click();

  await page.goto(`${demo.url}/dashboard/operator`);
  await page.getByLabel('Username or email').fill('operator');
  await page.getByLabel('Password', { exact: true }).fill(demoPassword);
  await page.keyboard.press('Enter');
  await follow('ready for the next batch');
  await press('Make a batch');
  await press('Make the batch');
  const [download] = await Promise.all([page.waitForEvent('download'), follow('Download for the bank')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(seller.accountNumber);

  await follow('Tunlo');
  await follow('1 payout in a batch waits');
  await page.getByRole('row', { name: '1 to record' }).getByRole('link').click();
  await press('Record paid');
  await page.getByLabel("Bank's reference").fill('NIP-1');
  await page.getByLabel("Bank's fee").fill('25');
  await press('Record as paid');
  await press('Correct');
  await page.getByLabel("Bank's fee").fill('10.75');
  await page.getByLabel('Reason').fill('From the statement');
  await press('Save correction');
  await expect(page.getByRole('row', { name: 'NIP-1' })).toContainText(/Fee: ₦10.75.*Paid/);
  expect((await seller.api.payment.myDues.query({})).items).toMatchObject([{ status: 'paid' }]);
  expect(await (await fetch(`${demo.sandboxUrl}/transfers`)).json()).toEqual([]);
});
