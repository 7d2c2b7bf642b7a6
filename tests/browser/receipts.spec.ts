import { readFile } from 'node:fs/promises';
import { lagosDay } from '@tunlo/units/time';
import { expect, test } from './support/fixtures.ts';
import { printedWidths, scan } from './support/paper.ts';
import { expectUsable } from './support/usable.ts';

test('a receipt prints and shares, and its QR code confirms it to someone signed out', async ({
  market,
  open,
}) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const bin = await market.sale(seller, agent, { lines: { Copper: 0.125, PET: 8.2 }, cash: true });
  const number = bin.sale?.number;
  const page = await open(agent, `/dashboard/validate?bin=${bin.id}`);
  await page.getByRole('link', { name: 'Receipt' }).click();
  await expect(page.getByRole('article')).toContainText('Ada Okafor');
  const link = await scan(page.getByRole('img', { name: 'QR code' }));
  expect(await printedWidths(page, 'Print on A4')).toEqual([210]);
  expect(await printedWidths(page, 'Print on 58 mm')).toEqual([58]);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => Object.defineProperty(navigator, 'share', { value: undefined }));
  await page.getByRole('button', { name: 'Share' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(
      [
        `Tunlo receipt ${number}: 8.325 kg for ₦3,050.00.`,
        'Sample Recyclers Ltd',
        '5 Broad Street, Lagos',
        'Registration no. RC 0000000',
        `Tax no. 00000000-0001 ${link}`,
      ].join('\n'),
    );

  const stranger = await open(null, link);
  const main = stranger.getByRole('main');
  for (const words of [
    'is genuine',
    `${number}`,
    'Copper wire',
    '0.125 kg',
    '₦1,000.00',
    '₦3,050.00',
    'Paid',
  ]) {
    await expect(main).toContainText(words);
  }
  await expect(main).not.toContainText(new RegExp(`Ada|Ikeja|${agent.username}`));
  await expectUsable(stranger);
  for (const guess of [`/r/${number}`, `/r/${number}/${'0'.repeat(24)}`]) {
    await stranger.goto(guess);
    await expect(stranger.getByRole('alert')).toContainText('We cannot confirm this receipt');
  }
});

test("a statement has the seller's own sales of a period, and totals that leave out a voided one", async ({
  market,
  open,
}) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  const first = await market.sale(seller, agent, { lines: { Copper: 0.125 }, cash: true });
  const voided = await market.sale(seller, agent, { cash: true });
  // It is under the smallest payout, so it waits.
  const last = await market.sale(seller, agent, { lines: { PET: 0.2 } });
  const dues = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;
  await operator.api.operator.sales.voidSale.mutate({ binId: voided.id, reason: 'Entered twice', dues });

  const page = await open(seller, '/dashboard/sell_history');
  await page.getByRole('button', { name: 'Choose Dates' }).click();
  async function download(from: string, to: string): Promise<string[]> {
    await page.getByLabel('From', { exact: true }).fill(from);
    await page.getByLabel('To', { exact: true }).fill(to);
    const file = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download statement' }).click();
    const text = await readFile(await (await file).path(), 'utf8');
    return text
      .replace(/,\d{4}-\d\d-\d\d \d\d:\d\d,/g, ',when,')
      .trim()
      .split('\r\n');
  }
  expect(await download(lagosDay(first.date), lagosDay(last.date))).toEqual([
    'Receipt,Date,Materials,Weight (kg),Amount (NGN),Payment,Status',
    `${last.sale?.number},when,PET bottles 0.2 kg,0.2,50.00,Bank transfer,Not paid yet`,
    `${voided.sale?.number},when,PET bottles 10 kg,10,2500.00,Cash,"Cancelled, not counted"`,
    `${first.sale?.number},when,Copper wire 0.125 kg,0.125,1000.00,Cash,Paid`,
    'Total paid,,,0.125,1000.00,,',
    'Total not paid yet,,,0.2,50.00,,',
    'Total,,,0.325,1050.00,,',
  ]);
  await page.getByLabel('From', { exact: true }).clear();
  await page.getByLabel('From', { exact: true }).pressSequentially('02022020');
  await expect(page).toHaveURL(/from=2020-02-02/);
  expect((await download('', '2020-01-01')).at(-1)).toBe('Total,,,0,0.00,,');
  expect((await fetch(`${market.url}/reports/statement.csv`)).status).toBe(401);
});
