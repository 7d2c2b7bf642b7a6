import { screen, waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { History } from '@tunlo/contracts/cart/views';
import { expect, test, vi } from 'vitest';
import { answered } from '../../../../lib/errors.fixtures.ts';
import { fakeBin, sellersMoney, soldBinOf } from '../../../testing/data.fixtures.ts';
import { pending } from '../../../testing/fake-link.fixtures.ts';
import { fill, follow, open, press, sees, setSignal } from '../../../testing/open.fixtures.tsx';

const button = (name: string) => screen.findByRole('button', { name });
const region = (name: string) => screen.findByRole('region', { name });
const fault = () => Promise.reject(answered(500));

test('a seller steps and removes weights in the bin', async () => {
  const bin = fakeBin({ copper: 1, pet: 2 });
  await open('/dashboard/bin', { bin });
  expect(await button('Decrease Copper wire')).toBeDisabled();
  await userEvent.tripleClick(await button('Increase Copper wire'));
  expect(await region('Total price')).toHaveTextContent('₦32,500.00');
  await sees('Product Quantity has been Updated Successfully');
  await press('Remove PET bottles');
  expect(await region('Total price')).toHaveTextContent('₦32,000.00');
  await expect.poll(bin.mine).toMatchObject({ weightGrams: 4000 });
});

test('a typed weight counts on leaving its box, and a doubtful one is questioned and kept', async () => {
  await open('/dashboard/bin', { bin: fakeBin({ copper: 4 }) });
  const label = 'Weight of Copper wire in kg';
  await fill({ [label]: '1,250' });
  await userEvent.keyboard('{Enter}');
  await sees(/Do you mean 1250 kg or 1\.25 kg\?/);
  expect(screen.getByLabelText(label)).toHaveValue('1,250');
  expect(await region('Total price')).toHaveTextContent('₦32,000.00');
  await fill({ [label]: '0,125kg' });
  await userEvent.tab();
  await sees('Product Quantity has been Updated Successfully');
  expect(await region('Total price')).toHaveTextContent('₦1,000.00 0.125 kg');
});

test('a period hides earlier lines, and clearing takes those too', async () => {
  await open('/dashboard/bin', { bin: fakeBin({ copper: 1 }) });
  await region('Total price');
  vi.setSystemTime(Date.now() + 2 * 86_400_000);
  await press('Today');
  await sees(/1 product added earlier is hidden\./);
  await press('Clear All');
  await sees('All Product Successfully Removed');
  await sees('Your Bin is currently empty...');
  expect(await button('Get an Agent')).toBeDisabled();
});

test('the side panel follows the bin, and a change made offline waits for the signal', async () => {
  const bin = fakeBin({ pet: 2 });
  await open('/dashboard', { bin }, { width: 1280 });
  const panel = within(await screen.findByRole('complementary', { name: 'Your Bin' }));
  const figures = () => panel.getAllByRole('definition').map(({ textContent }) => textContent);
  await press('Decrease PET bottles', panel);
  await sees('Product Quantity has been Updated Successfully');
  expect(figures()).toEqual(['1', '1 kg', '₦250.00']);

  setSignal(false);
  await press('Increase PET bottles', panel);
  await sees(/1 change to your bin is waiting to be sent\./);
  expect(figures()).toEqual(['1', '2 kg', '₦500.00']);
  expect(bin.mine().weightGrams).toBe(1000);
  setSignal(true);
  await expect.poll(bin.mine).toMatchObject({ weightGrams: 2000 });
});

test('a product that cannot be added says so', async () => {
  await open('/dashboard/home_wastes', { bin: { ...fakeBin({ pet: 2 }), setLine: fault } });
  const pet = await screen.findByRole('article', { name: 'PET bottles' });
  await waitFor(() => expect(pet).toHaveTextContent('2 kg in bin'));
  await press('Add Cartons to bin');
  await sees('An error occurred Adding to user bin');
});

test('a line that cannot be removed says so, and comes back', async () => {
  await open('/dashboard/bin', { bin: { ...fakeBin({ pet: 2 }), removeLine: fault } });
  await press('Remove PET bottles');
  await sees('An error occurred deleting a product from user bin');
  expect(await region('Total price')).toHaveTextContent('₦500.00');
});

test('a bin that cannot be read says so', async () => {
  await open('/dashboard/bin', { bin: { mine: fault } });
  await sees('An error occurred getting user bin');
});

const paid = soldBinOf(
  'paid',
  { pet: 1, cartons: 1, brass: 1, sawdust: 1 },
  { money: sellersMoney({ status: 'paid', paidKobo: 487_000 }) },
);
const held = soldBinOf(
  'held',
  { copper: 3000 },
  {
    money: sellersMoney({
      status: 'held',
      owedKobo: 2_400_000_000,
      reason: { code: 'settlement.why.overLimit' },
    }),
  },
);
const sales: History = {
  items: [held, paid],
  nextCursor: null,
  totals: { count: 2, weightGrams: 3_004_000, totalKobo: 2_400_487_000, profitKobo: 0 },
};

test('the sell history names three products, tells Paid from Pending, and leads to the sale', async () => {
  await open('/dashboard/sell_history', {
    bin: { history: () => sales, get: () => held },
    agents: { get: pending, myRatings: pending },
    inbox: { chat: pending },
  });
  expect(await screen.findByRole('row', { name: /PET/ })).toHaveTextContent(
    'PET bottles, Cartons, Brass...₦4,870.00Paid',
  );
  expect(screen.getByRole('row', { name: /Copper/ })).toHaveTextContent('₦24,000,000.00Pending');
  expect(await region('From 2 sales')).toHaveTextContent('₦24,004,870.00 3,004 kg');
  await follow('Copper wire');
  await sees('Your money has not been sent');
});
