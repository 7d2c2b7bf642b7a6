import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

test('a payment released in part turns up by itself, and alike, wherever it is shown', async ({
  market,
  open,
}) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  const { agents, money } = operator.api.operator;
  await agents.setLimit.mutate({ agentId: agent.id, limitKobo: 0 });
  const { id: binId } = await market.sale(seller, agent, { lines: { PET: 36 } });
  const desk = await open(operator, `/dashboard/operator/sales/${binId}`);
  const phone = await open(seller, `/dashboard/sell_history/${binId}`);
  await expect(desk.getByRole('row', { name: "Seller's payment" })).toContainText('Held');
  await money.releaseDue.mutate({ dueId: `${binId}:sale`, payKobo: 6000_00, reason: 'It was wet' });

  const told = '₦6,000.00 was paid. ₦3,000.00 was withheld.';
  await expect(desk.getByRole('row', { name: "Seller's payment" })).toContainText('Paid on');
  await expect(desk.getByRole('main')).toContainText(told);
  await expect(phone.getByRole('main')).toContainText(`${told} Reason: It was wet`);
  for (const path of ['sell_history', `receipts/${binId}`]) {
    await phone.goto(`/dashboard/${path}`);
    await expect(phone.getByRole('main')).toContainText(`${told} Reason: It was wet`);
    await expectUsable(phone);
  }
  const stranger = await open(null, (await seller.api.receipts.get.query({ binId })).checkUrl);
  await expect(stranger.getByRole('main')).toContainText(told);
  await expect(stranger.getByRole('main')).not.toContainText('It was wet');
});
