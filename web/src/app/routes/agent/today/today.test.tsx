import { screen } from '@testing-library/dom';
import type { CollectionView } from '@tunlo/contracts/cart/collection';
import type { DaySummary } from '@tunlo/contracts/cart/papers';
import { expect, test, vi } from 'vitest';
import { musa, waitingBinOf } from '../../../testing/data.fixtures.ts';
import { type FakeApi, pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { open, press, sees } from '../../../testing/open.fixtures.tsx';

const waiting = waitingBinOf({ pet: 2 });
const totals = { count: 2, weightGrams: 14_000, totalKobo: 3500_00, profitKobo: 280_00 };
const summary: DaySummary = {
  ...totals,
  day: '2027-01-05',
  materials: waiting.lines.map(({ productId, names }) => ({
    productId,
    names,
    soldGrams: 14_000,
    soldKobo: 3500_00,
  })),
  cash: { count: 1, totalKobo: 1000_00 },
  transfers: { count: 1, totalKobo: 2500_00, paidKobo: 2000_00, owedKobo: 0, stoppedKobo: 500_00 },
  voided: { count: 1, cashKobo: 750_00 },
};
const buying: FakeApi['buying'] = {
  pending: () => ({ items: [waiting], nextCursor: null, storageKoboPerKg: 2000 }),
  purchases: () => ({ items: [], nextCursor: null, totals }),
  daySummary: () => summary,
};
const link = (name: RegExp) => screen.findByRole('link', { name });

test('a figure that fails leaves the rest of Today, and can be tried again', async () => {
  const myLimit = vi
    .fn(async () => ({ limitKobo: 2500_00, exposureKobo: 2500_00, roomKobo: 0 }))
    .mockRejectedValueOnce(refusal(503, { code: 'cart.busy' }));
  const myEarnings = () => ({
    owedKobo: 100_00,
    heldKobo: 0,
    awaitingReceiptKobo: 1280_00,
    paidKobo: 9000_00,
  });
  await open('/dashboard/today', { buying, payment: { myLimit, myEarnings } }, { user: musa });

  await sees('This cannot be shown just now.');
  expect(await link(/To weigh: PET/)).toHaveAttribute('href', `/dashboard/validate?bin=${waiting.id}`);
  expect(await link(/^Cash paid out today/)).toHaveTextContent(
    /₦1,000\.00.*₦750\.00 in cash for sales that were cancelled/,
  );
  expect(await link(/^Stock to deliver/)).toHaveTextContent('14 kg');
  expect(await link(/^Tunlo owes you/)).toHaveTextContent('₦1,380.00');
  await press('Try again');
  expect(await link(/^Room left/)).toHaveTextContent('You have reached your limit of ₦2,500.00.');
});

test.each([
  ['accepted', /Collection: PET/],
  ['cancelled', /Visit cancelled, goods still with the seller: PET/],
  ['missed', /Visit missed, no new time yet: PET/],
])('a waiting bin whose collection is %s reads %s', async (status, label) => {
  const items = [{ ...waiting, collection: { status } as CollectionView }];
  const page = { items, nextCursor: null, storageKoboPerKg: 2000 };
  const payment = { myLimit: pending, myEarnings: pending };
  await open('/dashboard/today', { buying: { ...buying, pending: () => page }, payment }, { user: musa });
  expect(await link(label)).toHaveAttribute('href', `/dashboard/validate?bin=${waiting.id}`);
});

test("an earlier day's summary is shared with all that its sheet says", async () => {
  const daySummary = vi.fn(() => summary);
  const share = vi.fn(async (_message: ShareData) => undefined);
  Object.defineProperty(navigator, 'share', { value: share, configurable: true });
  await open('/dashboard/today/summary?day=2027-01-05', { buying: { daySummary } }, { user: musa });
  await press('Share');
  expect(daySummary).toHaveBeenCalledWith({ day: '2027-01-05' });
  expect(share.mock.lastCall?.[0].text?.replaceAll('\u00a0', ' ').split('\n')).toEqual([
    `Tunlo: Summary of 5 Jan 2027 (${musa.username})`,
    'PET bottles: 14 kg, ₦3,500.00',
    'All sales (2): 14 kg, ₦3,500.00',
    'Cash (1): ₦1,000.00',
    'Transfers (1): ₦2,500.00',
    'Your profit: ₦280.00',
    '₦500.00 of the transfers was withheld or cancelled.',
    'Cancelled sales, not counted: 1.',
    'You also paid ₦750.00 in cash for sales that were cancelled.',
  ]);
});
