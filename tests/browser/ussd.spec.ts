import { randomUUID } from 'node:crypto';
import { newPhone } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { sandboxUrl } from './support/stack-urls.ts';

test("a walk-in's yes on the sandbox's keypad shows on the agent's screen, which then needs no code", async ({
  market,
  open,
}) => {
  const [agent, pet] = await Promise.all([market.newAgent(), market.product('PET')]);
  const phone = newPhone();
  const weighed = [{ productId: pet.id, weightGrams: 40_000 }];
  const { id } = await agent.api.walkIn.weigh.mutate({ phone, weighed, commandId: randomUUID() });
  const [page, keypad] = await Promise.all([
    open(agent, `/dashboard/walk_in/${id}`),
    open(null, sandboxUrl(market.url)),
  ]);
  await expect(page.getByText('The seller can dial *384*88656#')).toBeVisible();

  const screen = keypad.getByRole('status', { name: 'Screen' });
  await keypad.getByText('USSD keypad').click();
  await keypad.getByLabel("This phone's number").fill(phone);
  await button(keypad, 'Dial').click();
  await expect(screen).toContainText('3 My sale');
  await button(keypad, '3').click();
  await button(keypad, 'Send').click();
  await expect(screen).toContainText('40 kg, NGN 10,000.00');
  await button(keypad, '1').click();
  await button(keypad, 'Send').click();
  await expect(screen).toContainText('You accepted NGN 10,000.00');

  await expect(page.getByText('The seller has accepted')).toBeVisible();
  await button(page, 'Confirm and pay cash').click();
  await expect(page.getByRole('region', { name: 'Hand over in cash' })).toContainText('₦10,000.00');
});
