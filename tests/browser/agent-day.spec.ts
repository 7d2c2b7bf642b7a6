import type { Page } from '@playwright/test';
import { newAccountNumber, newPhone } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { printedWidths, scan } from './support/paper.ts';
import { logIn } from './support/second-factor.ts';
import { expectUsable } from './support/usable.ts';
import { buyByTransfer, weighOnScreen } from './support/walk-in.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('main').getByRole('link', { name });
const sheet = (page: Page) => page.getByRole('article');

test("an agent's day: two walk-ins, the summary, a waybill, and its receipt through the QR code", async ({
  market,
  open,
}) => {
  const [agent, clerk] = await Promise.all([
    market.newAgent(),
    market.newStaff('clerk', { boundKobo: 100_000_00 }),
  ]);
  await (await market.operator()).api.operator.agents.setLimit.mutate({
    agentId: agent.id,
    limitKobo: 10_000_00,
  });
  // Left open all day, so each of its figures must change by itself.
  const today = await open(agent, '/dashboard/today');
  const page = await open(agent, '/dashboard/today');
  await expect(link(today, /^Cash paid out today/)).toContainText('₦0.00');

  await test.step('one walk-in is paid by transfer, and one in cash', async () => {
    await link(page, 'Walk-in').click();
    const seller = { phone: newPhone(), accountNumber: newAccountNumber() };
    await buyByTransfer(page, market, { ...seller, material: 'Copper', kg: '0.5' });
    await page.goto('/dashboard/today');
    await link(page, 'Walk-in').click();
    await page.getByLabel('The seller has no phone').check();
    await weighOnScreen(page, 'PET', '12');
    await button(page, 'Continue').click();
    await expect(link(today, /^Walk-in seller/)).toContainText('12 kg');
    await button(page, 'The seller agrees').click();

    await expect(link(today, /^Cash paid out today/)).toContainText('₦3,000.00');
    await expect(link(today, /^Tunlo owes you/)).toContainText('₦3,250.00');
    await expect(link(today, /^Room left/)).toContainText('₦6,000.00');
    await expect(link(today, /^Stock to deliver/)).toContainText('12.5 kg');
  });

  await test.step('the summary has both', async () => {
    await page.goto('/dashboard/today');
    await link(page, 'Day summary').click();
    await expect(sheet(page)).toContainText(/PET bottles12\skg₦3,000\.00Copper wire0\.5\skg₦4,000\.00/);
    await expect(sheet(page)).toContainText('Cash (1)₦3,000.00Transfers (1)₦4,000.00Your profit₦250.00');
    await page.goBack();
  });

  const receivingUrl = await test.step('delivering makes a waybill', async () => {
    await link(page, /^Stock to deliver/).click();
    await button(page, 'Deliver Products').click();
    await button(page, 'Mark as delivered').click();
    await link(page, 'Open the waybill').click();
    await expect(sheet(page)).toContainText(/On its way.*12\.5\skg/);
    await expectUsable(page);
    expect(await printedWidths(page, 'Print on A4')).toEqual([210]);
    expect(await printedWidths(page, 'Print on 58 mm')).toEqual([58]);
    return scan(page.getByRole('img', { name: 'QR code' }));
  });
  const number = receivingUrl.split('/').at(-1) ?? '';

  const desk = await open(null, receivingUrl);
  await test.step('a clerk scans it, logs in, and receives the load 2 kg short', async () => {
    await logIn(desk, clerk);
    await expect(desk.getByRole('checkbox', { checked: true })).toHaveCount(2);
    await desk.getByLabel('Kg of PET bottles received').fill('10');
    await desk.getByLabel('Kg of Copper wire received').fill('0.5');
    await button(desk, 'Review load').click();
    await button(desk, 'Confirm receipt').click();
    await link(desk, 'Next delivery').click();
    await desk.getByLabel('Waybill number').fill(number.toLowerCase().replaceAll('-', ' '));
    await button(desk, 'Open waybill').click();
    await expect(desk.getByText('This load has already been received')).toBeVisible();
  });

  await test.step('both sides have the same note', async () => {
    for (const side of [page, desk]) {
      await link(side, 'Goods-received note').click();
      await expect(sheet(side)).toContainText(
        `${number}Agent${agent.username}DepotIkeja yardReceived byAda Okafor`,
      );
      await expect(sheet(side)).toContainText('Shortfall: 2 kg, worth ₦500.00.');
    }
    await expectUsable(page);
    expect(await printedWidths(page, 'Print on A4')).toEqual([210]);
    expect(await printedWidths(page, 'Print on 58 mm')).toEqual([58]);
    await expect(link(today, /^Stock to deliver/)).toContainText('Your store is empty');
  });
});
