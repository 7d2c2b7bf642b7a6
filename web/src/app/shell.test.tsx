import { screen, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { History } from '@tunlo/contracts/cart/views';
import { expect, test, vi } from 'vitest';
import { unanswered } from '../lib/errors.fixtures.ts';
import { ada, fakeBin } from './testing/data.fixtures.ts';
import { address, follow, open, press, sees } from './testing/open.fixtures.tsx';

const heading = (name: string) => screen.findByRole('heading', { name });
const texts = (elements: HTMLElement[]) => elements.map(({ textContent }) => textContent);

async function openMenu() {
  await press('Menu');
  return within(screen.getByRole('navigation', { name: 'Main' }));
}

test('the header counts the bin, and searches', async () => {
  await open('/dashboard/bin', { bin: fakeBin({ pet: 10, cartons: 3 }) });
  expect(await screen.findByRole('link', { name: 'Your bin, 2 items' })).toHaveTextContent(/^2$/);
  await userEvent.type(screen.getByPlaceholderText('Search products...'), ' cans & tins ');
  await press('Search');
  expect(address()).toBe('/dashboard?search=cans+%26+tins');
});

test('the account menu names the user, and closes on a click outside', async () => {
  await open('/dashboard/bin');
  await press(/^Account/);
  await sees(ada.email);
  expect(screen.getByRole('link', { name: 'My Profile' })).toHaveAttribute('href', '/dashboard/profile');
  await userEvent.click(screen.getByText(/All rights reserved\./));
  await expect.poll(() => screen.queryByText(ada.email)).toBeNull();
});

test("a seller is kept from the agents' screens, and their menu has none", async () => {
  await open('/dashboard/pending');
  await heading('This page is for agents');
  const menu = await openMenu();
  expect(texts(menu.getAllByRole('heading'))).toEqual(['Pages']);
  expect(texts(menu.getAllByRole('link'))).toEqual([
    'Home',
    'Household Waste',
    'Industrial Waste',
    'Raw Materials',
    'Bin',
    'Sell History',
    'Payment & Billing',
    'Notification',
    'Profile',
    'Settings',
    'Contact',
    'Become an Agent',
  ]);
});

test("an agent's menu has the agents' screens", async () => {
  await open('/dashboard/bin', {}, { user: { ...ada, isAgent: true } });
  const menu = await openMenu();
  expect(menu.getByRole('heading', { name: 'Agents' })).toBeVisible();
  expect(texts(menu.getAllByRole('link', { name: /Validation|Delivery/ }))).toEqual([
    'Pending Validation',
    'Validation History',
    'Delivery History',
  ]);
});

test('the tab bar marks where a seller is, and opens the menu', async () => {
  await open('/dashboard/rawmaterial');
  const tabs = within(await screen.findByRole('navigation', { name: 'Shortcuts' }));
  expect(texts(tabs.getAllByRole('link'))).toEqual(['Prices', 'My bin', 'Sales', 'Money']);
  expect(tabs.getByRole('link', { current: true })).toHaveTextContent('Prices');
  await follow('My bin', tabs);
  await heading('Bin');
  expect(tabs.getByRole('link', { current: true })).toHaveTextContent('My bin');
  await press('More', tabs);
  expect(screen.getByRole('navigation', { name: 'Main' })).toBeVisible();
});

test("an agent's tab bar has the counter's screens", async () => {
  await open('/dashboard/bin', {}, { user: { ...ada, isAgent: true } });
  const tabs = within(await screen.findByRole('navigation', { name: 'Shortcuts' }));
  expect(texts(tabs.getAllByRole('link'))).toEqual(['Today', 'Waiting', 'Walk-in', 'Deliver']);
});

test('an unknown address gets a page with a way on', async () => {
  await open('/nowhere');
  await heading('Page not found');
  expect(screen.getByRole('link', { name: /home/i })).toHaveAttribute('href', '/dashboard');
});

test('a screen that crashes says so, and the next one works', async () => {
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  const damaged = { items: [{}], totals: {} } as History;
  const none = { ...damaged, items: [] };
  await open('/dashboard/sell_history?to=2020-01-01', {
    bin: { history: ({ from }) => (from ? damaged : none) },
  });
  await heading('No sales in this period');
  await press('Today');
  await heading('This screen stopped working');
  expect(logged).toHaveBeenCalled();
  await follow(/^Your bin/);
  await heading('Your Bin is currently empty...');
});

test('with the server out of reach the user is told, and is not signed out', async () => {
  const current = vi.fn().mockRejectedValue(unanswered);
  await open('/dashboard/bin', { session: { current } });
  await heading('Failed to fetch user data!');
  await sees('Network error: No response from the server. Please try again.');
  current.mockResolvedValue({ user: ada, demo: null });
  await press('Try again');
  await heading('Bin');
});
