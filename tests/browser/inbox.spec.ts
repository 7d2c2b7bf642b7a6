import type { Locator, Page } from '@playwright/test';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

const bell = (page: Page, unread: number): Locator =>
  page.getByRole('link', { name: `Notifications, ${unread} unread` });

async function write(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
}

test('news arrives live, leads to its screen, and is marked read', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  const page = await open(seller, '/dashboard/notifications');
  await expect(page.getByText('No notifications yet')).toBeVisible();
  await market.sale(seller, agent, { until: 'validated' });
  await expect(bell(page, 2)).toBeVisible();
  await expectUsable(page);

  await page.getByRole('link', { name: 'Your bin was weighed: 10 kg for ₦2,500.00.' }).click();
  await expect(page.getByRole('button', { name: 'SELL', exact: true })).toBeVisible();
  await bell(page, 1).click();
  await page.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(bell(page, 0)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Unread' })).toHaveCount(0);
});

test('a sale costs two SMS when both people have the app open', async ({ market, open }) => {
  const [seller, agent, operator] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  async function watching(person: Person): Promise<Page> {
    const page = await open(person, '/privacy');
    await Promise.all([page.waitForResponse(/inbox\.watching/), page.goto('/dashboard/notifications')]);
    return page;
  }
  async function texts(person: Person): Promise<string[]> {
    const { phone } = await person.api.account.profile.query();
    return (await market.sandbox.messages(phone ?? '')).map(({ text }) => text);
  }
  const pages = await Promise.all([watching(seller), watching(agent)]);
  const shown = pages.map((page) => page.waitForResponse(/inbox\.watching/));
  const { id } = await market.sale(seller, agent, { until: 'delivered' });
  await Promise.all(shown);
  await operator.api.operator.sales.receive.mutate({ binIds: [id] });

  await expect
    .poll(() => texts(seller))
    .toEqual([expect.stringMatching(/was paid .* GTBank, ending in \d{4}/)]);
  await expect.poll(() => texts(agent)).toEqual([expect.stringContaining('was paid')]);
});

test('a seller and an agent chat live, and the chat is kept', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  await market.sale(seller, agent, { until: 'submitted' });
  const sellers = await open(seller, `/dashboard/${agent.id}/sell/${agent.id}`);
  const agents = await open(agent, '/dashboard/notifications');
  await write(sellers, 'I am at the <b>gate</b>');
  await agents.getByRole('link', { name: 'A seller sent you a message.' }).click();
  await expect(agents.getByRole('log')).toContainText('I am at the <b>gate</b>');
  await write(agents, 'Come in');
  await expect(sellers.getByRole('log')).toContainText('Come in');
  await expect(sellers.getByRole('textbox', { name: 'Message' })).toBeEmpty();
  await sellers.reload();
  await expect(sellers.getByRole('log')).toContainText(/gate.*Come in/);
});

test('the checkboxes decide what is sent', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  const page = await open(seller, '/dashboard/settings');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await expect(page.getByRole('group', { name: 'Money' }).getByLabel('SMS')).toBeChecked();
  const email = page.getByRole('group', { name: 'Other steps of a sale' }).getByLabel('Email');
  await email.check();
  await expect(page.getByText('Your settings are saved.')).toBeVisible();
  await expect(email).toBeChecked();

  await market.sale(seller, agent, { until: 'submitted' });
  await expect
    .poll(() => market.sandbox.messages(seller.email))
    .toMatchObject([{ text: expect.stringContaining('Your bin of 10 kg was sent to your agent.') }]);
});

test('the contact form needs every field, and reaches the operator', async ({ market, open }) => {
  const [user, operator] = await Promise.all([market.newUser(), market.operator()]);
  const page = await open(user, '/dashboard/contact');
  await expect(page.getByText('Monday to Friday, 9:00AM to 5:00PM')).toBeVisible();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toContainText([
    'Address',
    'Phone',
    'Email',
  ]);
  const send = page.getByRole('button', { name: 'Send Message' });
  await page.getByLabel('Your name').clear();
  await page.getByLabel('Your email').fill('ada');
  await send.click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText([
    'Enter your name.',
    'Enter an email address like name@example.com.',
    'Enter a subject.',
    'Type a message first.',
  ]);

  await page.getByLabel('Your name').fill('Ọláyẹmí Adéṣínà');
  await page.getByLabel('Your email').fill(user.email);
  await page.getByLabel('Subject').fill('Brass');
  await page.getByRole('textbox', { name: 'Message' }).fill('Do you buy brass taps?');
  await send.click();
  await expect(page.getByText('Your message has been sent. Thank you!')).toBeVisible();
  await expect(page.getByLabel('Subject')).toBeEmpty();
  const { items } = await operator.api.operator.messages.list.query({});
  expect(items.filter(({ userId }) => userId === user.id)).toMatchObject([
    { name: 'Ọláyẹmí Adéṣínà', subject: 'Brass' },
  ]);
});
