import { screen } from '@testing-library/dom';
import type { FloatStanding } from '@tunlo/contracts/settlement/accounting';
import { expect, test, vi } from 'vitest';
import { ada, none } from '../../testing/data.fixtures.ts';
import { type FakeApi, refusal } from '../../testing/fake-link.fixtures.ts';
import { fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

type Fakes = NonNullable<NonNullable<FakeApi['operator']>['books']>;

const visit = (path: string, books: Fakes) =>
  open(`/dashboard/operator/${path}`, { operator: { books } }, { user: { ...ada, staff: 'operator' } });

const standing = (more: Partial<FloatStanding>): FloatStanding => ({
  ...{ provider: 'paystack', ledgerKobo: 0, providerKobo: 0, gapKobo: 0, causes: [], cutOver: null },
  ...more,
});

test("a material's margin opens its entries, each signed by what it adds", async () => {
  const days = { from: '2027-03-01', to: '2027-03-31' };
  const total = { weightGrams: 150_000, revenueKobo: 60_000_00, costKobo: 41_250_00, marginKobo: 18_750_00 };
  const product = { id: 'pet', name: 'PET' };
  const cost = {
    ...{
      id: 'cost',
      at: '2027-03-10T09:00:00.000Z',
      kind: 'dispatch',
      debit: 'costOfGoods',
      credit: 'goodsReceived',
    },
    ...{ amountKobo: 41_250_00, product, dispatch: { id: 'one', invoiceNumber: 7 } },
  };
  const entries = vi.fn().mockReturnValue({ items: [cost], nextCursor: null, totalKobo: -18_750_00 });
  const margins = () => ({
    ...days,
    isClosed: true,
    rows: [{ product, ...total }],
    total: { ...total, marginKobo: 0 },
  });
  await visit(`books?view=margins&${new URLSearchParams(days)}`, { margins, entries });
  await follow('₦18,750.00');
  await screen.findByRole('heading', { name: 'Margin: PET' });
  await sees('-₦41,250.00');
  await sees('₦18,750.00');
  expect(document.querySelector('main a[href$="/operator/dispatches/one"]')).not.toBeNull();
  expect(entries.mock.calls).toMatchObject([
    [{ ...days, accounts: ['revenue', 'costOfGoods'], productId: 'pet' }],
  ]);
});

test('the cut-over sends the gap that the operator saw', async () => {
  const cutOver = vi.fn();
  const causes = [{ cause: 'cutOver', count: 1, amountKobo: 5_280_000_00 } as const];
  const float = () => standing({ gapKobo: 5_280_000_00, causes, cutOver: { status: 'due' } });
  await visit('float', { float, cutOver, records: none });
  await press('Make the cut-over');
  await sees(/The gap of ₦5,280,000.00 goes to opening equity/);
  await press('Confirm the cut-over');
  await expect.poll(() => cutOver.mock.calls).toMatchObject([[{ amountKobo: 5_280_000_00 }]]);
});

test('a very large top-up is asked about before it is booked', async () => {
  const recordMoneyIn = vi.fn();
  await visit('float', { float: () => standing({}), records: none, recordMoneyIn });
  await fill({ Amount: '250,000,000', 'Bank reference': 'NIP-001' });
  await press('Book it');
  await sees('₦250,000,000.00 is a very large sum.');
  expect(recordMoneyIn).not.toHaveBeenCalled();
});

test('a top-up whose reply was lost is the same command when sent again from a fresh screen', async () => {
  const recordMoneyIn = vi.fn(() => Promise.reject(refusal(409, { code: 'common.internal' })));
  await visit('float', { float: () => standing({}), records: none, recordMoneyIn });
  await fill({ Amount: '250,000', 'Bank reference': 'NIP-002' });
  await press('Book it');
  await sees('Oops! Something went wrong on our end.');
  await press('Menu');
  await follow('Costs and capital');
  await screen.findByLabelText('Bank reference (optional)');
  history.back();
  await screen.findByLabelText('Bank reference');
  await press('Book it');
  await expect.poll(() => recordMoneyIn.mock.calls.length).toBe(2);
  expect(recordMoneyIn.mock.calls[1]).toEqual(recordMoneyIn.mock.calls[0]);
});
