import { randomBytes } from 'node:crypto';
import { expect, test } from './support/fixtures.ts';

test("a seller sees their state's price, then an agent's in another before the bin goes", async ({
  market,
  open,
}) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent({ state: 'Yobe', lga: 'Damaturu' }),
    market.operator(),
  ]);
  const { products } = operator.api.operator;
  const { id: productId } = await products.add.mutate({
    names: { en: `Pewter 1${randomBytes(3).toString('hex')}` },
    category: 'raw',
    koboPerKg: 600_00,
    statePrices: { Lagos: 650_00, Yobe: 550_00 },
  });
  const page = await open(seller, `/dashboard/meterialdetails/${productId}`);
  await expect(page.getByText('Prices in Lagos')).toBeVisible();
  await expect(page.getByText('₦650 per kg since')).toBeVisible();
  await seller.api.bin.setLine.mutate({ productId, weightGrams: 10_000 });

  await page.goto('/dashboard/get_agent?state=Yobe');
  await page.getByRole('row').filter({ hasText: agent.username }).getByRole('button').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/₦550 per kg, not ₦650.*₦6,500.00.*₦5,500.00.*₦1,000.00 less/);
  await products.edit.mutate({ productId, statePrices: { Yobe: 540_00 } });
  await dialog.getByRole('button', { name: 'Send at these prices' }).click();
  await expect(dialog).toContainText('₦540 per kg, not ₦650');
  expect((await seller.api.bin.mine.query()).status).toBe('open');
  await dialog.getByRole('button', { name: 'Send at these prices' }).click();
  await expect(page).toHaveURL(new RegExp(agent.id));
  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'submitted', totalKobo: 5400_00 });
  await products.edit.mutate({ productId, retired: true });
});
