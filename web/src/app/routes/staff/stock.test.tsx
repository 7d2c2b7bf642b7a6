import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ada } from '../../testing/data.fixtures.ts';
import type { FakeApi } from '../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

const AT = '2027-03-02T09:00:00.000Z';
const depotOf = (id: string, name: string) => ({
  id,
  version: 1,
  name,
  state: 'Lagos',
  address: '1 Road',
  clerkIds: [],
  clerks: [],
});
const depots = [depotOf('ikeja', 'Ikeja'), depotOf('ojo', 'Ojo')];
const total = { weightGrams: 50_000, valueKobo: 13_750_00 };
const line = {
  ...total,
  productId: 'pet',
  names: { en: 'PET' },
  averageKoboPerKg: 275_00,
  countedAt: null,
  isOpening: true,
};

function visit(path: string, stock: NonNullable<FakeApi['operator']>['stock']): Promise<void> {
  const ofDepot = () => ({ depot: { id: 'ikeja', name: 'Ikeja' }, lines: [line], total });
  const api = {
    loads: { depots: () => depots },
    operator: { stock: { depots: () => depots, ofDepot, ...stock } },
  };
  return open(`/dashboard/operator/stock/ikeja${path}`, api, { user: { ...ada, staff: 'clerk' } });
}

test('an unlikely count is asked about, outlasts leaving, and is one command however often it is sent', async () => {
  const approval = {
    id: 'a',
    action: 'count',
    askedById: 'ada',
    askedAt: AT,
    amountKobo: 1,
    subject: { kind: 'depot', id: 'ikeja' },
    status: 'waiting',
  };
  const count = vi
    .fn()
    .mockRejectedValueOnce(new Error('No response'))
    .mockResolvedValue({ status: 'waiting', approval });
  await visit('/count', { count });
  await fill({ 'Kg of PET': '4,8 kg' });
  await press('Review count');
  await sees('Give the reason.');
  await fill({ Reason: 'Month end' });

  async function send() {
    await press('Review count');
    await sees(/PET: 4.8\skg found, but the books have 50\skg/);
    await userEvent.click(await screen.findByLabelText('I have checked, and it is right'));
    await press('Book the count');
  }
  await send();
  await expect.poll(() => count.mock.calls.length).toBe(1);
  await press('Cancel');
  await follow('Ikeja');
  await sees('Count this depot before you sell from it');
  await follow('Count');
  await send();
  await sees(/takes effect only once another operator approves/);
  expect(count.mock.calls[1]).toEqual(count.mock.calls[0]);
  expect(count.mock.calls[0]).toMatchObject([
    { items: [{ productId: 'pet', weightGrams: 4800, seenGrams: 50_000 }] },
  ]);
});

test('a move needs a depot, and no more than is in stock', async () => {
  const move = vi.fn(() => ({
    status: 'done' as const,
    result: { id: 'm', at: AT, depotId: 'ikeja', lines: [] },
  }));
  await visit('/move', { move });
  await fill({ 'Kg of PET': '51' });
  await press('Review move');
  await sees(/Ikeja has only 50\skg of PET/);
  await sees('Choose a depot.');
  await fill({ 'Kg of PET': '50' });
  await userEvent.selectOptions(screen.getByLabelText('To'), 'Ojo');
  await press('Review move');
  await press('Move them');
  await sees('The goods are moved.');
  expect(move.mock.calls).toMatchObject([[{ toDepotId: 'ojo', items: [{ weightGrams: 50_000 }] }]]);
  await expect.poll(address).toBe('/dashboard/operator/stock/ikeja');
});
