import { fireEvent, screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { ListedAgent } from '@tunlo/contracts/agent/views';
import { everyDay } from '@tunlo/contracts/agent/week';
import type { Profile } from '@tunlo/contracts/auth/views';
import type { Round } from '@tunlo/contracts/cart/collection';
import { DAY_MS } from '@tunlo/units/time';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROUND_PATH } from '../../../../lib/paths.ts';
import { DRAFTS_KEY, tabStorage } from '../../../../lib/storage.ts';
import { createQueryClient } from '../../../query-client.ts';
import { ada, fakeBin, musa, waitingBinOf } from '../../../testing/data.fixtures.ts';
import { pending } from '../../../testing/fake-link.fixtures.ts';
import { open, press, sees } from '../../../testing/open.fixtures.tsx';

const collector: ListedAgent = {
  ...{ id: 'musa', username: 'musa', phoneNumber: '+2348031234567', verified: true },
  ...{ state: 'Kano', lga: 'Dala', streetAddress: '2 Zoo Road', location: null, distance: null },
  ...{ workingHours: everyDay(() => ({ status: '24hours' })), openNow: true, takingBins: true },
  rating: { average: 0, count: 0 },
  trackRecord: { sales: 0, usualWeighMs: null, usualPayMs: null, missedVisits: 2 },
};

test('someone who joined by phone is asked for an address at their first collection, and their profile does not get it', async () => {
  const [submit, updateProfile] = [vi.fn(pending), vi.fn(pending)];
  await open(
    '/dashboard/collection',
    {
      account: { profile: () => ({ address: '', state: '' }) as Profile, updateProfile },
      collections: { lastDoor: () => null },
      agents: { directory: () => ({ items: [collector], nextCursor: null, elsewhere: false }) },
      payment: { wouldHold: () => [] },
      bin: { ...fakeBin({ pet: 200 }), submit },
    },
    { user: { ...ada, home: undefined, passwordless: true } },
  );
  await sees(/^Choose your state and LGA/);
  await userEvent.selectOptions(screen.getByLabelText('State'), 'Kano');
  await userEvent.selectOptions(screen.getByLabelText('LGA'), 'Dala');
  await sees('Missed visits: 2');
  const ask = () => userEvent.click(screen.getByRole('button', { name: 'Ask to collect' }));
  await ask();
  await expect.poll(() => screen.getByLabelText('Address')).toBeInvalid();
  expect(submit).not.toHaveBeenCalled();

  await userEvent.type(screen.getByLabelText('Address'), ' 9  Mill Road');
  await ask();
  const collection = { address: '9 Mill Road', lga: 'Dala', window: 'morning' };
  await expect.poll(() => submit.mock.calls).toMatchObject([[{ agentId: 'musa', collection }]]);
  expect(updateProfile).not.toHaveBeenCalled();
});

const lastDoor = {
  address: '4 Oba Close',
  state: 'Kano',
  lga: 'Dala',
  location: null,
  missedVisits: 0,
} as const;
const regular = {
  account: { profile: () => ({ address: '', state: '' }) as Profile, updateProfile: pending },
  collections: { lastDoor: () => lastDoor },
  agents: { directory: () => ({ items: [collector], nextCursor: null, elsewhere: false }), get: pending },
  payment: { wouldHold: () => [], accounts: () => [] },
};
const abandon = () =>
  tabStorage.setItem(
    DRAFTS_KEY,
    JSON.stringify({ [`${ada.id}:form:collection`]: { address: '9 Mill Road' } }),
  );

test('a request that is sent leaves no draft', async () => {
  abandon();
  const bin = fakeBin({ pet: 200 });
  await open('/dashboard/collection', {
    ...regular,
    bin: { ...bin, submit: () => waitingBinOf({ pet: 200 }) },
  });
  expect(await screen.findByLabelText('Address')).toHaveValue('9 Mill Road');
  await press('Ask to collect');
  await expect.poll(() => tabStorage.getItem(DRAFTS_KEY)).not.toContain('Mill Road');
});

test('repeating a bin that was collected shows its address, and not an abandoned one', async () => {
  abandon();
  const bin = fakeBin();
  const repeatLast = async () => ({ bin: await fakeBin({ pet: 200 }).mine(), wasCollected: true });
  await open('/dashboard/bin', {
    ...regular,
    bin: {
      ...bin,
      repeatLast,
      earnings: () => ({ sales: 1, earnedKobo: 500_00, owedKobo: 0, status: 'paid' }),
    },
  });
  await press('Repeat my last bin');
  expect(await screen.findByLabelText('Address')).toHaveValue('4 Oba Close');
});

test('a request left open overnight sends the day that it shows', async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2027-01-05T12:00:00Z');
  const submit = vi.fn(pending);
  await open('/dashboard/collection', { ...regular, bin: { ...fakeBin({ pet: 200 }), submit } });
  await userEvent.selectOptions(await screen.findByLabelText('Day'), 'Today');
  await sees('Missed visits: 2');

  vi.setSystemTime(Date.now() + DAY_MS / 2);
  fireEvent(document, new Event('visibilitychange'));
  await expect.poll(() => screen.getByLabelText('Day')).toHaveDisplayValue('Tomorrow');
  await userEvent.click(screen.getByRole('button', { name: 'Ask to collect' }));
  await expect.poll(() => submit.mock.calls).toMatchObject([[{ collection: { date: '2027-01-07' } }]]);
});

function roundOf(date: string, address: string): Round {
  const bin = waitingBinOf({ pet: 200 });
  const door = { address, state: 'Kano', lga: 'Dala', location: null } as const;
  const agreed = { status: 'accepted', by: 'agent', side: 'agent', sellerMissed: 0 } as const;
  const stop = { ...bin, collection: { ...door, ...agreed, date, window: 'morning' as const, moves: [] } };
  return { date, stops: [stop], weightGrams: bin.weightGrams, totalKobo: bin.totalKobo };
}

test("a round left open overnight wakes on the new day's stops, and calls them today's", async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2027-01-05T20:00:00Z');
  const days = [roundOf('2027-01-05', '4 Oba Close'), roundOf('2027-01-06', '9 Mill Road')];
  await open(ROUND_PATH, { collections: { rounds: () => ({ days, unsettled: [] }) } }, { user: musa });
  await sees(/4 Oba Close/);
  await sees('Tomorrow (1)');

  vi.setSystemTime(Date.now() + DAY_MS / 2);
  fireEvent(document, new Event('visibilitychange'));
  await sees(/9 Mill Road/);
  expect(screen.getByLabelText('Day')).toHaveDisplayValue('Today (1)');
});

test('a round that the phone has not renewed for two days is dropped, addresses and all', () => {
  const queryKey = [['collections', 'rounds'], { type: 'query' }];
  const data = { days: [], unsettled: [] };
  const afterDays = (days: number) =>
    createQueryClient([{ queryKey, data, updatedAt: Date.now() - days * DAY_MS }]).getQueryData(queryKey);
  expect([afterDays(1.9), afterDays(2.1)]).toEqual([data, undefined]);
});
