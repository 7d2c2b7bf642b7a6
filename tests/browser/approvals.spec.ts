import type { Page } from '@playwright/test';
import { signInAs } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { setUpSecondFactor } from './support/second-factor.ts';
import { expectUsable } from './support/usable.ts';

const CONSOLE = '/dashboard/operator';

test('an operator with a second factor receives past their bound, and another approves the rest', async ({
  market,
  open,
}) => {
  const [seller, agent, asker] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.newStaff('operator', { boundKobo: 1000_00 }),
  ]);
  await market.sale(seller, agent, { cash: true, until: 'delivered' });
  const paidKobo = async () =>
    (await market.sandbox.transfersTo(agent.accountNumber)).map(({ amount }) => amount);
  const requestOn = (page: Page) =>
    page.getByRole('row').filter({ has: page.locator(`[href$="${asker.id}"]`) });

  const first = await open(asker, '/second-factor');
  await setUpSecondFactor(first, asker.password);
  await first.goto(`${CONSOLE}/receiving/${agent.id}`);
  await first.getByLabel('Kg of PET').fill('10');
  await first.getByRole('button', { name: 'Review load' }).click();
  await first.getByRole('button', { name: 'Confirm receipt' }).click();
  await expect.poll(paidKobo).toEqual([1000_00]);
  await first.getByRole('button', { name: 'Menu' }).click();
  await first.getByRole('link', { name: 'Approvals' }).click();
  const own = requestOn(first);
  await expect(own).toContainText('another operator must decide it');
  await expect(own.getByRole('button')).toHaveCount(0);

  const second = await open(await signInAs(market.url, 'operator2'), `${CONSOLE}/approvals`);
  const request = requestOn(second);
  await expect(request).toContainText('₦1,700.00');
  await expectUsable(second);
  await request.getByRole('button', { name: 'Approve' }).click();
  await second.getByLabel('Reason').fill('Saw the load');
  await second.getByRole('button', { name: 'Approve it' }).click();
  await expect(own).toBeHidden();
  await expect.poll(paidKobo).toEqual([1700_00, 1000_00]);
});
