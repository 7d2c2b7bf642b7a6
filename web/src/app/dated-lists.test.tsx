import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { History } from '@tunlo/contracts/cart/views';
import { lagosDay } from '@tunlo/units/time';
import { expect, test, vi } from 'vitest';
import { loadPersistedQueries } from '../lib/offline/persisted-queries.ts';
import { musa, soldBinOf } from './testing/data.fixtures.ts';
import { pending } from './testing/fake-link.fixtures.ts';
import { address, open, press, sees } from './testing/open.fixtures.tsx';

const HISTORY = '/dashboard/sell_history';

const saleOf = (number: string, date: string) => ({ ...soldBinOf(number, { pet: 2 }, { number }), date });
const sums = (count: number) => ({
  count,
  weightGrams: count * 2000,
  totalKobo: count * 50_000,
  profitKobo: count * 4000,
});

/** The second of March in Lagos runs over both pages. */
function twoPages({ cursor }: { cursor?: string | null }): History {
  const totals = sums(3);
  if (!cursor)
    return {
      items: [saleOf('C', '2020-03-02T09:00:00.000Z')],
      nextCursor: 'C',
      totals,
      days: { '2020-03-02': sums(2) },
    };
  return {
    items: [saleOf('B', '2020-03-01T23:00:00.000Z'), saleOf('A', '2020-03-01T22:59:00.000Z')],
    nextCursor: null,
    totals,
    days: { '2020-03-02': sums(2), '2020-03-01': sums(1) },
  };
}

const headings = () => [...document.querySelectorAll('th[scope=rowgroup]')].map((th) => th.textContent);
const statement = () => document.querySelector('form[action*=statement]');
const pick = async (label: string, value: string) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });

test("rows go under their day in Lagos, beside the server's sum for all of that day", async () => {
  await open(HISTORY, { bin: { history: twoPages } });
  await expect.poll(headings).toEqual(['2 Mar 2020 ₦1,000.00']);
  await press('Show more');
  await expect.poll(headings).toEqual(['2 Mar 2020 ₦1,000.00', '1 Mar 2020 ₦500.00']);
});

test('the dates are kept in the address, the statement follows them, and Back restores them', async () => {
  const history = vi.fn(twoPages);
  await open(`${HISTORY}?from=2020-03-01&to=2020-03-02`, { bin: { history } });
  await screen.findByRole('table');
  expect(history).toHaveBeenCalledWith(expect.objectContaining({ from: '2020-03-01', to: '2020-03-02' }));
  expect(statement()).toHaveFormValues({ from: '2020-03-01', to: '2020-03-02' });

  await press('Today');
  expect(address()).toBe(`${HISTORY}?period=today`);
  const from = lagosDay(new Date().toISOString());
  await waitFor(() => expect(history).toHaveBeenCalledWith(expect.objectContaining({ from })));
  await waitFor(() => expect(statement()).toHaveFormValues({ from, to: '' }));
  window.history.back();
  expect(await screen.findByLabelText('From')).toHaveValue('2020-03-01');
});

test.each([
  ['from=2020-03-02&to=2020-03-01', 'The last day cannot be before the first.'],
  ['from=yesterday', /^Write the day as/],
  ['period=decade', /^This link names a period/],
])('?%s says what is wrong, and asks the server nothing', async (search, problem) => {
  const history = vi.fn(twoPages);
  await open(`${HISTORY}?${search}`, { bin: { history } });
  await sees(problem);
  expect(screen.getByRole('button', { name: 'Download statement' })).toBeDisabled();
  expect(history).not.toHaveBeenCalledWith(expect.objectContaining({ from: expect.any(String) }));
  expect(screen.queryByRole('table')).toBeNull();
});

test('an empty period leads back to the whole list', async () => {
  const none = { items: [], nextCursor: null, totals: sums(0) };
  await open(`${HISTORY}?period=week`, {
    bin: { history: (input) => (input.from ? none : twoPages(input)) },
  });
  await sees('No sales in this period');
  await press('Show all');
  await screen.findByRole('table');
  expect(address()).toBe(HISTORY);
});

test('the phone keeps the whole history, however many periods are looked at', async () => {
  await open(HISTORY, { bin: { history: twoPages } });
  await press('Choose Dates');
  for (const day of [1, 2, 3, 4, 5]) {
    await pick('From', `2020-02-0${day}`);
    await expect.poll(async () => JSON.stringify(await loadPersistedQueries())).toContain(`2020-02-0${day}`);
  }
  const keys = (await loadPersistedQueries()).map(({ queryKey }) => queryKey);
  expect(keys).toContainEqual([['bin', 'history'], { input: {}, type: 'infinite' }]);
});

test('a delivery takes the ticked sales of every page', async () => {
  const deliver = vi.fn(pending);
  await open('/dashboard/validation_history', { buying: { purchases: twoPages, deliver } }, { user: musa });
  await sees('Ticked for delivery: 1 of 3');
  await press('Show more');
  await userEvent.click(await screen.findByRole('checkbox', { name: 'Seller B' }));
  await sees('Ticked for delivery: 2 of 3');
  await press('Deliver Products');
  await press('Mark as delivered');
  await waitFor(() => expect(deliver).toHaveBeenCalledWith(expect.objectContaining({ binIds: ['C', 'A'] })));
});
