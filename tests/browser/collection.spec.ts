import type { Page } from '@playwright/test';
import { newPhone } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { installed, onThePhone, setSignal } from './support/phone.ts';

const tap = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name }).click();

test.use({ serviceWorkers: 'allow' });

test('a collection goes from request to Paid, and its address then leaves the agent', async ({
  market,
  open,
}) => {
  const phone = newPhone();
  const [user, buyer] = await Promise.all([
    market.newSeller({ state: 'Gombe', address: '4 Oba Close, Kaltungo', phone }),
    market.newAgent({ state: 'Gombe', lga: 'Billiri' }),
  ]);
  await market.fillBin(user, { PET: 200 });
  await buyer.api.agents.setCollects.mutate({ collects: { minimumGrams: 50_000, lgas: ['Kaltungo'] } });
  const [seller, agent] = await Promise.all([
    open(user, '/dashboard/get_agent'),
    open(buyer, '/dashboard/today'),
  ]);

  await follow(seller, 'Ask for a collection');
  const collector = seller.getByRole('row').filter({ hasText: buyer.username });
  await collector.getByRole('button', { name: 'Ask to collect' }).click();
  await expect(seller.getByText('Waiting for an answer')).toBeVisible();
  await expect(seller.getByText('4 Oba Close, Kaltungo', { exact: true })).toBeVisible();

  await follow(agent, 'Waiting for your answer: 1');
  await follow(agent, 'Kaltungo');
  await tap(agent, 'Offer another time');
  await agent.getByLabel('Afternoon').check();
  await tap(agent, 'Send this time');
  await expect(seller.getByText('Tomorrow · Afternoon')).toBeVisible();
  await tap(seller, 'Accept this time');

  await expect.poll(() => onThePhone(agent)).toMatch(/"stops":.*4 Oba Close/);
  await installed(agent);
  await setSignal(agent, false);
  await agent.goto('/dashboard/today');
  await follow(agent, 'Collections today');
  await expect(agent.getByRole('main')).toContainText(/₦50,000.00.*200 kg.*4 Oba Close/);
  await expect(agent.getByRole('link', { name: 'Directions' })).toHaveAttribute('href', /Oba\+Close/);
  await expect(agent.getByRole('link', { name: /^Call/ })).toHaveAttribute(
    'href',
    `tel:+234${phone.slice(1)}`,
  );
  await setSignal(agent, true);

  await follow(agent, 'Weigh or change');
  await tap(agent, 'Validate Product');
  await tap(seller, /^SELL$/);
  await expect
    .poll(() => market.sandbox.transfersTo(user.accountNumber))
    .toMatchObject([{ amount: 50_000_00 }]);
  await expect(seller.getByText('Done', { exact: true })).toBeVisible();
  await expect(seller.getByRole('region', { name: 'Sold for' })).toContainText(/₦50,000.00.*Paid/);
  await expect.poll(() => onThePhone(agent)).not.toContain('Oba Close');
  await expect(agent.getByText('Oba Close')).toBeHidden();
  const { items } = await user.api.inbox.list.query({});
  expect(items.map(({ message }) => message.code)).toContain('notification.news.collectionOffered');

  await seller.goto('/dashboard/bin');
  await tap(seller, 'Repeat my last bin');
  await expect(seller.getByLabel('Address')).toHaveValue('4 Oba Close, Kaltungo');
  await expect(collector).toBeVisible();
});

for (const side of ['seller', 'agent'] as const) {
  test(`when the ${side} cancels a collection, the other side is told`, async ({ market }) => {
    const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
    const [canceller, other] = side === 'seller' ? [seller, agent] : [agent, seller];
    const { id: binId } = await market.bookCollection(seller, agent, '4 Oba Close');
    await canceller.api.collections.arrange.mutate({ binId, status: 'cancelled' });

    const newsOf = async ({ api }: typeof seller) =>
      (await api.inbox.list.query({})).items.map(({ message }) => message.code);
    await expect.poll(() => newsOf(other)).toContain('notification.news.collectionCancelled');
    expect(await newsOf(canceller)).not.toContain('notification.news.collectionCancelled');
  });
}
