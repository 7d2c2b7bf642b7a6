import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import { everyDay } from '@tunlo/contracts/agent/week';
import { expect, test, vi } from 'vitest';
import { musa } from '../../../testing/data.fixtures.ts';
import { pending } from '../../../testing/fake-link.fixtures.ts';
import { fill, open, press, sees } from '../../../testing/open.fixtures.tsx';

const shop: OwnAgent = {
  ...{ id: 'musa', username: 'musa', version: 1, email: 'musa@example.com', phoneNumber: '+2348031234567' },
  ...{ state: 'Lagos', lga: 'Ikeja', streetAddress: '1 Allen Avenue', location: { lat: 6.6, lng: 3.35 } },
  ...{ verificationMethod: 'NIN', maskedVerificationNumber: '•••••••8901', verified: true },
  ...{
    openNow: true,
    takingBins: true,
    buying: true,
    suspension: null,
    registeredAt: '2026-03-02T09:00:00.000Z',
  },
  workingHours: everyDay(() => ({ status: 'custom', open: '08:00', close: '17:00' })),
  rating: { average: 0, count: 0 },
  trackRecord: { sales: 0, usualWeighMs: null, usualPayMs: null },
};

async function edit(agent: OwnAgent) {
  const update = vi.fn((_details: unknown) => agent);
  const api = { agents: { mine: () => agent, update }, account: { profile: pending } };
  await open('/dashboard/settings', api, { user: musa });
  await userEvent.click(await screen.findByRole('tab', { name: 'Agent Edit' }));
  return () => update.mock.lastCall?.[0];
}

test('a changed address drops the old pin, unless the shop has not moved', async () => {
  const saved = await edit(shop);
  await userEvent.selectOptions(await screen.findByLabelText('LGA'), 'Epe');
  await sees(/^Saving removes your old location/);
  await press('Save changes');
  await expect.poll(saved).toMatchObject({ lga: 'Epe', location: null });
  await sees('Profile updated successfully!');

  await fill({ 'Street address': '1 Allen Avenue, by the bank' });
  await press('The shop has not moved');
  await press('Save changes');
  await expect.poll(saved).toMatchObject({ location: shop.location });
});

test.each([
  ['I close the same day', '17:00'],
  ['I stay open all night', '05:00'],
])('hours of 8 to 5 are questioned, and "%s" saves %s', async (answer, close) => {
  const Monday = { status: 'custom', open: '08:00', close: '05:00' } as const;
  const saved = await edit({ ...shop, workingHours: { ...shop.workingHours, Monday } });
  await press('Save changes');
  await sees('Monday: from 08:00 until 05:00 the next morning. Did you mean 17:00?');
  expect(saved()).toBeUndefined();
  await press(answer);
  await expect.poll(saved).toMatchObject({ workingHours: { Monday: { close } } });
});
