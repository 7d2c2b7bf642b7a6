import { fireEvent, screen } from '@testing-library/dom';
import type { CollectionView } from '@tunlo/contracts/cart/collection';
import type { DaySummary } from '@tunlo/contracts/cart/papers';
import { DAY_MS, lagosDay } from '@tunlo/units/time';
import { expect, onTestFinished, test, vi } from 'vitest';
import { musa, waitingBinOf } from '../../../testing/data.fixtures.ts';
import { type FakeApi, pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { follow, open, press, sees } from '../../../testing/open.fixtures.tsx';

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
  cash: { count: 1, totalKobo: 900_00, missingKobo: 100_00 },
  transfers: { count: 1, totalKobo: 2500_00, paidKobo: 2000_00, owedKobo: 0, stoppedKobo: 500_00 },
  voided: { count: 1, cashKobo: 750_00 },
};
const buying: FakeApi['buying'] = {
  pending: () => ({ items: [waiting], nextCursor: null, storageKoboPerKg: 2000 }),
  purchases: () => ({ items: [], nextCursor: null, totals }),
  daySummary: () => ({ ...summary, day: lagosDay(new Date().toISOString()) }),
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
    chargedKobo: 300_00,
    toComeKobo: 1080_00,
  });
  await open('/dashboard/today', { buying, payment: { myLimit, myEarnings } }, { user: musa });

  await sees('This cannot be shown just now.');
  expect(await link(/To weigh: PET/)).toHaveAttribute('href', `/dashboard/validate?bin=${waiting.id}`);
  expect(await link(/^Cash paid out today/)).toHaveTextContent(
    /₦900\.00.*₦750\.00 in cash for sales that were cancelled/,
  );
  expect(await link(/^Stock to deliver/)).toHaveTextContent('14 kg');
  expect(await link(/^Tunlo owes you/)).toHaveTextContent(/₦1,080\.00.*Charges of ₦300\.00/);
  await press('Try again');
  expect(await link(/^Room left/)).toHaveTextContent('You have reached your limit of ₦2,500.00.');
});

test('what Tunlo owes on Today is the sum that Payment opens on', async () => {
  const sums = {
    owedKobo: 0,
    heldKobo: 0,
    awaitingReceiptKobo: 20_400_00,
    paidKobo: 0,
    toComeKobo: 20_400_00,
  };
  const payment = { myLimit: pending, myEarnings: () => sums, accounts: () => [], myDues: pending };
  await open('/dashboard/today', { buying, payment }, { user: musa });
  await follow(/^Tunlo owes you.*₦20,400\.00/);
  expect(await screen.findByRole('region', { name: 'Owed to you' })).toHaveTextContent('₦20,400.00');
});

test('Today asks for those who have waited longest, and says how many wait in all', async () => {
  const asked = vi.fn(() => ({ items: [waiting], nextCursor: 'more', count: 7, storageKoboPerKg: 2000 }));
  const payment = { myLimit: pending, myEarnings: pending };
  await open('/dashboard/today', { buying: { ...buying, pending: asked }, payment }, { user: musa });
  await link(/^See all \(7\)/);
  expect(asked).toHaveBeenCalledWith({ limit: 3, oldestFirst: true });
});

test("a phone that wakes after midnight names yesterday's cash by its date", async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2027-01-05T22:00:00Z');
  const api = {
    buying: { ...buying, daySummary: () => summary },
    payment: { myLimit: pending, myEarnings: pending },
  };
  await open('/dashboard/today', api, { user: musa });
  await link(/^Cash paid out today/);
  vi.setSystemTime(Date.now() + DAY_MS / 2);
  fireEvent(document, new Event('visibilitychange'));
  expect(await link(/^Cash paid out on 5 Jan 2027/)).toHaveAttribute(
    'href',
    '/dashboard/today/summary?day=2027-01-05',
  );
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
    'Cash (1): ₦900.00',
    'Transfers (1): ₦2,500.00',
    'Your profit: ₦280.00',
    '₦100.00 in cash did not come, and an award takes its place.',
    '₦500.00 of the transfers was withheld or cancelled.',
    'Cancelled sales, not counted: 1.',
    'You also paid ₦750.00 in cash for sales that were cancelled.',
  ]);
});
