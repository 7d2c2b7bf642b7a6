import { screen, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { StaffRole } from '@tunlo/contracts/caller';
import { dueStatuses } from '@tunlo/contracts/settlement/events';
import type { Position } from '@tunlo/contracts/settlement/reports';
import { addMs, HOUR_MS } from '@tunlo/units/time';
import { expect, test, vi } from 'vitest';
import type { Outputs } from '../../../lib/trpc.ts';
import { ada, none, pageOf, soldBinOf } from '../../testing/data.fixtures.ts';
import { type FakeApi, pending, refusal } from '../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

type Console = Outputs['operator'];
type Fakes = NonNullable<FakeApi['operator']>;

const down = () => Promise.reject(refusal(503, { code: 'common.unavailable' }));
const hoursAgo = (hours: number) => addMs(new Date().toISOString(), -hours * HOUR_MS);
const linksIn = async (role: string, name: string) =>
  within(await screen.findByRole(role, { name }))
    .getAllByRole('link')
    .map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

const delivery = {
  ...{ agentId: 'musa', agentUsername: 'musa', since: hoursAgo(3) },
  ...{ count: 2, weightGrams: 30_000, totalKobo: 7500_00, profitKobo: 600_00 },
};

function positionWith(...attention: Position['attention']): Position {
  const dues = Object.fromEntries(dueStatuses.map((status) => [status, { count: 0, amountKobo: 0 }]));
  return { attention, dues, approvalCount: 0, unrecordedCount: 0 } as Position;
}

const calm: Fakes = {
  money: { position: () => positionWith(), findPayouts: none },
  agents: { attention: () => ({ unverified: 0, flagged: 0, twins: 0, moved: 0 }), list: none },
  messages: { attention: () => ({ unhandled: 0, problems: [] }) },
  sales: { deliveries: none, find: none, findWaybill: () => null },
  people: { find: none },
  selling: {
    find: none,
    buyers: none,
    debts: () => ({
      ...{ owedKobo: 0, overpaidKobo: 0, overdue: { count: 0, amountKobo: 0 } },
      byAge: { notDue: 0, upTo30: 0, upTo60: 0, upTo90: 0, over90: 0 },
    }),
  },
  books: {
    attention: () => ({ cutOverDue: false, credits: { count: 0, amountKobo: 0 }, monthToClose: null }),
    records: none,
  },
};

function visit(path: string, operator: Fakes, staff: StaffRole = 'operator', width = 360): Promise<void> {
  return open(`/dashboard/operator${path}`, { operator }, { user: { ...ada, staff }, width });
}

async function searchFor(text: string): Promise<void> {
  await fill({ 'Search the console': text });
  await userEvent.keyboard('{Enter}');
}

test("the console has its own navigation, and a way to the seller's side", async () => {
  await visit('', calm, 'operator', 1280);
  const navigation = within(await screen.findByRole('navigation', { name: 'Console' }));
  expect(navigation.getByRole('link', { current: 'page' })).toHaveTextContent('To do');
  expect(screen.queryByRole('navigation', { name: 'Main' })).toBeNull();
  await sees('Nothing needs you just now');
  await follow('People', navigation);
  await screen.findByRole('heading', { level: 1, name: 'People' });
  expect(screen.getByRole('main')).toHaveFocus();
  await follow("Seller's side");
  await screen.findByRole('navigation', { name: 'Main' });
  expect(screen.queryByRole('navigation', { name: 'Console' })).toBeNull();
});

test('an address that no section has keeps the frame', async () => {
  await visit('/approvals/nowhere', {});
  await screen.findByRole('heading', { name: 'Page not found' });
  await press(/^Account/);
  await screen.findByRole('button', { name: 'Logout' });
});

// A call with no fake fails the test, so these show that nothing else is asked for on a clerk's behalf.
test.each(['/payouts', '/receiving/loads/bin'])('a clerk at %s is led to their own work', async (path) => {
  await visit(path, { sales: { deliveries: () => pageOf(delivery) } }, 'clerk');
  expect(await linksIn('region', 'People waiting for money')).toEqual([
    'Weigh 2 bins from musa, 30 kg. ₦7,500.00 Waiting 3 hours',
  ]);
  expect(address()).toBe('/dashboard/operator');
  await press('Menu');
  expect(await linksIn('navigation', 'Console')).toEqual([
    'To do',
    'Receiving',
    'Depots and stock',
    'Dispatches',
    'Buyers',
    'Mass balance',
    "Seller's side",
  ]);
});

test("a clerk's search looks only through what a clerk may read", async () => {
  await visit(
    '/search?find=MUS',
    { selling: calm.selling, sales: { ...calm.sales, find: undefined, deliveries: () => pageOf(delivery) } },
    'clerk',
  );
  expect(await linksIn('region', 'Deliveries')).toEqual(['Weigh 2 bins from musa, 30 kg. ₦7,500.00']);
});

test("a waybill's number leads a clerk to its load", async () => {
  const waybill = {
    number: 'WB-K7M2-9QXD',
    agentName: 'Musa Bello',
    weightGrams: 30_000,
    status: 'onItsWay',
  };
  const findWaybill = () => waybill as Console['sales']['findWaybill'];
  await visit(
    '/search?find=wbk7m29qxd',
    { selling: calm.selling, sales: { deliveries: none, findWaybill } },
    'clerk',
  );
  expect(await screen.findByRole('link', { name: /Musa Bello · 30.kg · On its way/ })).toHaveAttribute(
    'href',
    '/dashboard/operator/receiving/waybills/WB-K7M2-9QXD',
  );
});

test('To do puts the longest wait first, and a row opens the tab where it is dealt with', async () => {
  const problem = { code: 'settlement.attention.held', params: { count: 2 } };
  const duesByStatus = vi.fn(none);
  const position = () => positionWith({ problem, see: 'held', amountKobo: 900_00, since: hoursAgo(48) });
  await visit('', {
    ...calm,
    money: { position, duesByStatus },
    sales: { deliveries: () => pageOf(delivery) },
  });
  await expect
    .poll(() => linksIn('region', 'People waiting for money'))
    .toEqual([
      '2 payments are held. ₦900.00 Waiting 2 days',
      'Weigh 2 bins from musa, 30 kg. ₦7,500.00 Waiting 3 hours',
    ]);
  await follow(/2 payments are held/);
  await screen.findByRole('tab', { name: 'Held', selected: true });
  await expect.poll(() => duesByStatus.mock.calls).toMatchObject([[{ status: 'held', oldestFirst: true }]]);
});

test('To do is not calm while a service is down', async () => {
  const position = vi.fn().mockImplementation(down);
  await visit('', { ...calm, money: { position } });
  await sees(/The settlement service, which keeps payouts, is not answering/);
  expect(screen.queryByText('Nothing needs you just now')).toBeNull();
  position.mockReturnValue(positionWith());
  await press('Try again');
  await sees('Nothing needs you just now');
});

test('a search is kept in the address, and what it finds is grouped by kind', async () => {
  const person = {
    id: 'bola',
    username: 'bola',
    firstName: 'Bola',
    lastName: 'Ade',
    phone: '+2348031234567',
  };
  const find = vi.fn(() => ({
    items: [person as Console['people']['find']['items'][number]],
    nextCursor: 'more',
  }));
  const sale = { ...soldBinOf('bin', { pet: 25 }, {}), person: null };
  await visit('', { ...calm, people: { find }, sales: { ...calm.sales, find: () => pageOf(sale) } });
  await searchFor(' +234 803 123 4567 ');
  expect(await linksIn('region', 'People')).toEqual(['Bola Ade bola · 0803 123 4567', 'More in People']);
  expect(await linksIn('region', 'Sales')).toEqual([expect.stringContaining('₦6,250.00')]);
  expect(screen.queryByRole('region', { name: 'Payouts' })).toBeNull();
  expect(address()).toBe('/dashboard/operator/search?find=%2B234%20803%20123%204567');
  expect(screen.getByLabelText('Search the console')).toHaveValue('+234 803 123 4567');
  expect(find.mock.calls).toMatchObject([[{ search: '+234 803 123 4567' }]]);
});

test('a top-up is found by its reference, and opens alone', async () => {
  const at = hoursAgo(3);
  const topUp = { id: 'one', type: 'topUp', amountKobo: 5000_00, at, bookedAt: at, reference: 'NIP-001' };
  const records = vi.fn().mockImplementation(({ only }) => (only === 'topUps' ? pageOf(topUp) : none()));
  await visit('/search?find=nip1', { ...calm, books: { ...calm.books, records } });
  await follow(/NIP-001/);
  await sees(/With the reference “nip1”/);
  await screen.findByRole('button', { name: 'Reverse' });
  expect(records.mock.lastCall).toMatchObject([{ only: 'topUps', reference: 'nip1' }]);
});

test('a search says that nothing matches only once every service has answered', async () => {
  const findPayouts = vi.fn().mockImplementation(down);
  await visit('/search?find=NIP-1', { ...calm, money: { findPayouts } });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /Payouts could not be searched.*settlement service/,
  );
  expect(screen.queryByText('Nothing matches')).toBeNull();
  findPayouts.mockImplementation(none);
  await press('Try again');
  await sees('Nothing matches');
});

test.each([
  [
    'Failed',
    () =>
      positionWith({ problem: { code: 'any' }, see: 'float' }, { problem: { code: 'any' }, see: 'failed' }),
  ],
  ['Batches', () => ({ ...positionWith(), unrecordedCount: 1 })],
  ['Paid', () => positionWith()],
  ['Held', down],
])('Payouts opens on %s when that is where the work is', async (name, position) => {
  await visit('/payouts', { money: { position, duesByStatus: pending, batches: pending } });
  expect(await screen.findByRole('tab', { selected: true })).toHaveTextContent(name);
});
