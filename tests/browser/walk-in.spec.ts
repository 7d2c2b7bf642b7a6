import { newPhone } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { expectUsable } from './support/usable.ts';
import { readSms, weighOnScreen } from './support/walk-in.ts';

test('a walk-in accepts with their code, and later claims the sale with its receipt number', async ({
  market,
  open,
}) => {
  const [agent, user] = await Promise.all([market.newAgent(), market.newUser()]);
  const phone = newPhone();
  const page = await open(agent, '/dashboard/walk_in');
  await weighOnScreen(page, 'PET', '8,2');
  await button(page, 'Add another material').click();
  await weighOnScreen(page, 'Copper', '.5');
  await expect(page.getByRole('region', { name: 'Total to pay' })).toContainText('₦6,050.00 8.7 kg');

  const { phoneNumber: ownPhone = '' } = (await agent.api.agents.mine.query()) ?? {};
  await page.getByLabel("Seller's phone number").fill(ownPhone);
  await button(page, 'Send the code').click();
  await expect(page.getByRole('alert')).toContainText('That is your own number.');
  await page.getByLabel("Seller's phone number").fill(phone);
  await button(page, 'Send the code').click();
  await expect(page.getByText('A sale above ₦5,000.00 needs the code.')).toBeVisible();
  const offer = /PET bottles 8\.2 kg, Copper wire 0\.5 kg\. Total NGN 6,050\.00 cash\..* code (\d{6})/;
  const code = await readSms(market, phone, offer);

  await expect(page.getByText('We sent the weights')).toBeVisible();
  await page.reload();
  await button(page, 'Send the code again').click();
  await expect.poll(() => market.sandbox.messages(phone)).toHaveLength(2);
  await page.getByLabel("Seller's code").fill(code === '000000' ? '000001' : '000000');
  await button(page, 'Confirm and pay cash').click();
  await expect(page.getByRole('alert')).toContainText('Tries left: 4.');
  await expectUsable(page);
  await page.getByLabel("Seller's code").fill(code);
  await button(page, 'Confirm and pay cash').click();
  await expect(page.getByRole('region', { name: 'Hand over in cash' })).toContainText('₦6,050.00');
  const number = await readSms(market, phone, /Receipt (\w{4}-\w{4})/);
  await expect(page.getByText(`Sale ${number} is done`)).toBeVisible();

  const [bought] = (await agent.api.buying.purchases.query({})).items;
  const binIds = [bought?.id ?? ''];
  await expect.poll(async () => JSON.stringify(await agent.api.agents.myStock.query())).toContain('8200');
  await (await market.operator()).api.operator.sales.receive.mutate({ binIds });
  await expect
    .poll(async () => (await agent.api.payment.myDues.query({})).items.map((due) => due.amountKobo).sort())
    .toEqual([17_400, 605_000]);

  const history = await open(user, '/dashboard/sell_history');
  await button(history, 'Add my earlier sales').click();
  await history.getByLabel('The phone number that you gave the agent').fill(phone);
  await history.getByLabel('Your password').fill(user.password);
  await button(history, 'Send code').click();
  await history
    .getByLabel('Code from the SMS')
    .fill(await readSms(market, phone, /(\d{6}) is your Tunlo code/));
  await history.getByLabel('Receipt number').fill('AAAA-AAAA');
  await button(history, 'Add the sales').click();
  await expect(history.getByRole('alert')).toContainText('No sale from that phone');
  await history.getByLabel('Receipt number').fill(number.toLowerCase().replace('-', ''));
  await button(history, 'Add the sales').click();
  await expect(history.getByText('1 sale was added to your history.')).toBeVisible();
  await history.getByRole('link', { name: 'PET bottles, Copper wire' }).click();
  await history.getByRole('link', { name: 'Receipt' }).click();
  await expect(history.getByRole('heading', { name: `Receipt ${number}` })).toBeVisible();
});

test('with no phone a small sale goes through and is flagged, and a large one does not', async ({
  market,
  open,
}) => {
  const [agent, operator] = await Promise.all([market.newAgent(), market.operator()]);
  const page = await open(agent, '/dashboard/walk_in');
  await page.getByLabel('The seller has no phone').check();
  await weighOnScreen(page, 'PET', '20.004');
  await button(page, 'Continue').click();
  await expect(page.getByRole('alert')).toContainText('A sale above ₦5,000.00 needs the code');
  await page.reload();
  await weighOnScreen(page, 'Change the weight of PET', '3');
  await button(page, 'Continue').click();
  await expect(button(page, 'The seller agrees')).toBeVisible();
  await page.goBack();
  await weighOnScreen(page, 'Change the weight of PET', '2');
  await button(page, 'Continue').click();
  await button(page, 'Discard').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();

  await page.getByLabel('The seller has no phone').check();
  await weighOnScreen(page, 'PET', '20');
  await button(page, 'Continue').click();
  await button(page, 'The seller agrees').click();
  await expect(page.getByRole('region', { name: 'Hand over in cash' })).toContainText('₦5,000.00');
  expect((await agent.api.buying.pending.query({})).items).toEqual([]);

  const [bought] = (await agent.api.buying.purchases.query({})).items;
  await expect
    .poll(async () =>
      (await operator.api.inbox.list.query({ limit: 100 })).items.map(({ message }) => message),
    )
    .toContainEqual({
      code: 'cart.alert.noPhone',
      params: expect.objectContaining({ number: bought?.sale?.number }),
    });
  const desk = await open(operator, `/dashboard/operator/sales/${bought?.id}`);
  await expect(desk.getByRole('status').filter({ hasText: 'had no phone' })).toBeVisible();
});
