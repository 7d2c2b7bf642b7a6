import sharp from 'sharp';
import { cookieHeader } from '../support/api-client.ts';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

test('a seller answers No about their cash, and is paid the award', async ({ market, open }) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  const { id: binId, sale } = await market.sale(seller, agent, { cash: true });
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  // Larger than any other request may be.
  const buffer = await sharp({ create: { width: 800, height: 600, channels: 3, background: 'grey', noise } })
    .jpeg()
    .toBuffer();

  const phone = await open(seller, `/dashboard/sell_history/${binId}`);
  await phone.getByRole('button', { name: 'No', exact: true }).click();
  await phone.getByLabel('Add a message').fill('He said to come back tomorrow');
  await phone.getByRole('button', { name: 'Send', exact: true }).click();
  await phone.locator('[type=file]').setInputFiles({ name: 'shop.jpg', mimeType: 'image/jpeg', buffer });
  await expect(phone.getByRole('button', { name: 'Show photo' })).toBeVisible();
  await expectUsable(phone);
  await phone.getByRole('link', { name: 'The sale' }).click();
  const heard = phone.getByRole('status').filter({ hasText: 'Tunlo is looking into a problem' });
  await heard.getByRole('link', { name: 'See the problem' }).click();

  const desk = await open(operator, '/dashboard/operator');
  await desk.getByRole('link', { name: /for a decision/ }).click();
  await desk.getByRole('link', { name: `Sale ${sale?.number}` }).click();
  await expect(desk.getByText('He said to come back tomorrow')).toBeVisible();
  await desk.getByRole('button', { name: 'Show photo' }).click();
  await expect(desk.getByAltText('Photo sent with this report')).toHaveJSProperty('naturalWidth', 800);
  await expectUsable(desk);
  await desk.getByRole('button', { name: 'Uphold' }).click();
  await desk.getByLabel('Pay the seller').fill('2,500');
  await desk.getByLabel('Reason').fill('The agent had no cash that day');
  await desk.getByRole('button', { name: 'Uphold it' }).click();
  await expect(desk.getByText('₦2,500.00 charged to the agent')).toBeVisible();

  await expect(phone.getByText('The agent had no cash that day')).toBeVisible();
  await expect(phone.getByRole('status').filter({ hasText: 'awarded to the seller' })).toContainText(
    /was paid/,
  );
  expect(await market.sandbox.transfersTo(seller.accountNumber)).toMatchObject([{ amount: 2500_00 }]);
  await phone.getByRole('link', { name: 'The sale' }).click();
  await expect(phone.getByRole('region', { name: 'Sold for' })).toContainText('Cash missing');
  const statement = await fetch(`${market.url}/reports/statement.csv`, {
    headers: { cookie: cookieHeader(seller.cookies) },
  });
  expect(await statement.text()).toMatch(/Award,0(\.0+)?,2500\.00,Bank transfer,Paid/);

  await desk.getByRole('button', { name: 'Write it off' }).click();
  await desk.getByLabel('Reason').fill('The agent has closed down');
  await desk.getByRole('dialog').getByRole('button', { name: 'Write it off' }).click();
  await expect(desk.getByText('₦2,500.00 was written off')).toBeVisible();
  await expect(desk.getByRole('button', { name: 'They paid it back' })).toBeHidden();
});

test('a problem is reported from a receipt, and staff find it by age with its weights, timeline and chat', async ({
  market,
  open,
}) => {
  const [seller, agent, operator, pet] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
    market.product('PET'),
  ]);
  const { id: binId, submission } = await market.sale(seller, agent, { until: 'submitted' });
  const said = { submissionId: submission?.id ?? '', commandId: 'c1', text: 'My scale said ten' };
  await seller.api.inbox.sendChat.mutate(said);
  await agent.api.buying.weigh.mutate({ binId, productId: pet.id, weightGrams: 8000 });
  await agent.api.buying.validate.mutate({ binId });
  const { sale } = await seller.api.bin.sell.mutate({ binId });
  const later = await market.sale(seller, agent);

  const counter = await open(agent, `/dashboard/validate?bin=${binId}`);
  await expect(counter.getByRole('link', { name: 'Report a problem' })).toBeVisible();
  const phone = await open(seller, `/dashboard/sell_history/${binId}`);
  await expect(phone.getByRole('link', { name: 'Report a problem' })).toBeVisible();
  await phone.goto(`/dashboard/receipts/${binId}`);
  await phone.getByRole('link', { name: 'Report a problem' }).click();
  await phone.getByLabel('Wrong weight').check();
  await phone.getByLabel('Tell us what happened').fill('Two kilograms are missing');
  await phone.getByRole('button', { name: 'Send report' }).click();
  await expect(phone.getByText('Tunlo will read both sides')).toBeVisible();
  await seller.api.disputes.open.mutate({ binId: later.id, kind: 'other', text: 'My sack was kept' });

  const desk = await open(operator, '/dashboard/operator/disputes');
  const titles = [sale, later.sale].map((each) => `Sale ${each?.number}`);
  const queued = desk.getByRole('link', { name: new RegExp(titles.join('|')) });
  await expect(queued).toHaveText(titles);
  await queued.first().click();
  for (const text of ['Two kilograms are missing', said.text, 'Wrong weight'])
    await expect(desk.getByText(text)).toBeVisible();
  await expect(desk.getByText('The agent changed PET bottles from 10 kg to 8 kg.')).toBeVisible();
  await expect(desk.getByRole('row', { name: /PET/ })).toContainText(/10 kg.*8 kg.*₦2,000.00/);
});
