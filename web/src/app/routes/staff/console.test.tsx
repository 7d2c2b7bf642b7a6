import { screen, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { receivedAs, soldMaterials } from '@tunlo/contracts/cart/materials';
import type { Load } from '@tunlo/contracts/cart/sale';
import { sumOf } from '@tunlo/units/money';
import { expect, test, vi } from 'vitest';
import type { Outputs } from '../../../lib/trpc.ts';
import { ada, pageOf, soldBinOf } from '../../testing/data.fixtures.ts';
import { type FakeApi, pending } from '../../testing/fake-link.fixtures.ts';
import { fill, follow, open, press, sees, setSignal } from '../../testing/open.fixtures.tsx';

type Console = Outputs['operator'];

const AT = '2026-03-02T09:00:00.000Z';
const musa = { id: 'musa', username: 'musa', firstName: 'Musa', lastName: 'Bello' };
const bola = { id: 'bola', username: 'bola', firstName: 'Bola', lastName: 'Ade' };
const bin = { ...soldBinOf('bin', { pet: 25 }, {}), status: 'delivered' as const, steepRises: [] };
const down = () => Promise.reject(new Error('No response'));
const tick = async () => userEvent.click(await screen.findByLabelText('I have checked, and it is right'));

function visit(path: string, operator: FakeApi['operator']): Promise<void> {
  const api = { operator: { people: { names: () => [musa], auditLog: () => pageOf<never>() }, ...operator } };
  return open(`/dashboard/operator${path}`, api, { user: { ...ada, staff: 'operator' } });
}

function loadOf(kg: number): Load {
  const materials = soldMaterials(bin.lines).map((material) => receivedAs(material, kg * 1000));
  const shortfallKobo = sumOf(materials, (material) => material.shortfallKobo);
  return {
    id: 'load',
    agentId: 'musa',
    binCount: 1,
    materials,
    soldKobo: 6250_00,
    shortfallKobo,
    receivedAt: AT,
  };
}

async function leaveAndReturn(): Promise<void> {
  await follow('Receiving', within(screen.getByRole('heading', { level: 1 }).parentElement as HTMLElement));
  await screen.findByRole('heading', { level: 1, name: 'Receiving' });
  history.back();
}

test('250 kg received for 25 kg sold is asked about, and a receipt made meanwhile is told', async () => {
  const receive = vi.fn(() => ({
    load: loadOf(24),
    bins: [],
    receiverName: 'Bola Ade',
    depot: null,
    alreadyReceived: true,
  }));
  await visit('/receiving/musa', { sales: { receivable: () => pageOf(bin), receive } });
  await fill({ 'Kg of PET bottles received': '250' });
  await press('Review load');
  await sees(/250.kg of PET bottles is far more than the 25.kg that was sold/);
  expect(screen.queryByText(/Nothing is missing/)).toBeNull();
  await press('Confirm receipt');
  await sees('Tick this, or change the figures.');
  expect(receive).not.toHaveBeenCalled();

  await tick();
  await press('Confirm receipt');
  await sees(/^Received by Bola Ade on/);
  await sees(/^24.kg of 25.kg$/);
  await sees(/yours were not saved/);
});

test('weights typed at Receiving outlast leaving, and are gone once the load is received', async () => {
  const receive = () => ({
    load: loadOf(24),
    bins: [],
    receiverName: 'Ada',
    depot: null,
    alreadyReceived: false,
  });
  const FIELD = 'Kg of PET bottles received';
  await visit('/receiving/musa', { sales: { receivable: () => pageOf(bin), receive, deliveries: pending } });
  await fill({ [FIELD]: '24' });
  await leaveAndReturn();
  expect(await screen.findByLabelText(FIELD)).toHaveValue('24');
  await press('Review load');
  await press('Confirm receipt');
  await sees(/^24.kg of 25.kg$/);
  await leaveAndReturn();
  expect(await screen.findByLabelText(FIELD)).toHaveValue('');
});

test('a waybill that is left during a slow refresh opens again as it now stands', async () => {
  const waybill = { number: 'WB-K7M2-9QXD', agentId: 'musa', issuedAt: AT, weightGrams: 25_000, sales: [] };
  const findWaybill = vi
    .fn()
    .mockReturnValueOnce({ ...waybill, status: 'onItsWay', loadIds: [] })
    .mockImplementationOnce(pending)
    .mockReturnValue({ ...waybill, status: 'received', loadIds: ['load'] });
  await visit(`/receiving/waybills/${waybill.number}`, {
    sales: { findWaybill, receivable: () => pageOf(bin), deliveries: pending },
  });
  await screen.findByRole('button', { name: 'Review load' });
  setSignal(false);
  setSignal(true);
  await expect.poll(() => findWaybill).toHaveBeenCalledTimes(2);
  await leaveAndReturn();
  await sees('This load has already been received');
  expect(screen.queryByRole('button', { name: 'Review load' })).toBeNull();
});

test("a load's weights are corrected with a reason", async () => {
  const correctLoad = vi.fn();
  await visit('/receiving/loads/bin', {
    sales: { load: () => ({ load: loadOf(250), receiverName: null, depot: null }), correctLoad },
  });
  await press('Correct weights');
  await fill({ 'Kg of PET bottles received': '25', Reason: 'A slip' });
  await press('Save weights');
  await sees('The weights are corrected.');
  expect(correctLoad.mock.calls).toMatchObject([
    [
      {
        loadId: 'load',
        revision: 0,
        materials: [{ productId: 'pet', receivedGrams: 25_000 }],
        reason: 'A slip',
      },
    ],
  ]);
});

test('a payout is found by its reference, and a huge fee and a used reference are asked about', async () => {
  const payout = {
    ...{ reference: 'tunlo-abcdef-1', payeeId: 'musa', person: musa, amountKobo: 4000_00, feeKobo: 0 },
    ...{ status: 'pending', reason: null, recordable: true, bankReference: null, createdAt: AT },
    ...{ dueIds: ['bin:sale'], sales: [{ binId: 'bin', saleNumber: 'ABCD-2345' }] },
  } as Console['money']['findPayouts']['items'][number];
  const earlier = {
    ...payout,
    reference: 'tunlo-fedcba-1',
    person: bola,
    amountKobo: 900_00,
    bankReference: 'NIP-1',
  };
  const recordPayoutPaid = vi.fn(() => payout);
  const findPayouts = ({ search }: { search: unknown }) =>
    pageOf(...[payout, earlier].filter((each) => each.reference === search || each.bankReference === search));
  await visit('/payouts?find=tunlo-abcdef-1', {
    money: { position: down, findPayouts, recordPayoutPaid },
  });
  expect(await screen.findByRole('row', { name: /Musa Bello/ })).toHaveTextContent('ABCD-2345');

  await press('Record paid');
  await fill({ "Bank's reference": 'NIP-1', "Bank's fee, if any": '40000' });
  await press('Record as paid');
  await sees('A fee of ₦40,000.00 on a payout of ₦4,000.00 is far more than banks charge.');
  await sees("The bank's reference NIP-1 is already recorded for a payout of ₦900.00 to Bola Ade.");
  await tick();
  await fill({ "Bank's fee, if any": '40' });
  expect(screen.queryByText(/far more than banks charge/)).toBeNull();
  await press('Record as paid');
  await tick();
  expect(recordPayoutPaid).not.toHaveBeenCalled();
  await press('Record as paid');
  await sees('Recorded as paid.');
  expect(recordPayoutPaid.mock.calls).toMatchObject([[{ bankReference: 'NIP-1', feeKobo: 40_00 }]]);
});

test('a held due names the agent whose limit holds it', async () => {
  const due = {
    ...{ id: 'bin:sale', binId: 'bin', saleNumber: 'ABCD-2345', kind: 'sale', amountKobo: 900_00, since: AT },
    ...{ status: 'held', reason: { code: 'settlement.why.overLimit' }, person: bola, agent: musa },
    payeeId: bola.id,
    actions: ['release'],
  } as Console['money']['duesByStatus']['items'][number];
  await visit('/payouts?view=held', { money: { position: pending, duesByStatus: () => pageOf(due) } });
  expect(await screen.findByRole('row', { name: /Bola Ade/ })).toHaveTextContent('Over the limit of musa');
});

test("an agent's page reads a load by value, names their twin, and Reinstate names the limit that comes back", async () => {
  const weights = { boughtGrams: 95_000, receivedGrams: 98_500 };
  const value = { boughtKobo: 20_000_00, shortfallKobo: 3600_00 };
  const sums = {
    limitKobo: 0,
    exposureKobo: 0,
    awaitingReceiptKobo: 0,
    owedKobo: 0,
    heldKobo: 0,
    paidKobo: 0,
  };
  const agent = {
    ...{ id: 'musa', username: 'musa', phoneNumber: '+2348031234567', registeredAt: AT },
    ...{ rating: { average: 0, count: 0 }, suspension: { reason: 'A bent scale', at: AT } },
    stock: { materials: [] as object[] },
    twins: [{ id: 'second', username: 'musa2', suspended: false }],
    trackRecord: { missedVisits: 0, upheldDisputes: 2 },
    weightCheck: {
      ...weights,
      recentLoads: [{ id: 'load', ...weights, receivedAt: AT, value }],
      steadyGap: null,
    },
    money: { ...sums, agentId: 'musa', ownLimitKobo: 900_000_00 },
  } as Console['agents']['get'];
  const held = {
    ...loadOf(0),
    shortfallKobo: 3600_00,
    agentHeldKobo: 0,
    sellersHeldKobo: 0,
    withheldKobo: 0,
    person: musa,
  };
  await visit('/agents/musa', { agents: { get: () => agent }, money: { heldLoads: () => pageOf(held) } });
  await sees('₦3,600.00 short');
  await sees('Another agent has given this number');
  expect(screen.getByRole('link', { name: 'musa2' })).toHaveAttribute(
    'href',
    '/dashboard/operator/agents/second',
  );
  await sees('-18% by value');
  expect(screen.getByText('Disputes upheld against them').nextElementSibling).toHaveTextContent('2');
  await sees(/^1 load is held, short by ₦3,600.00/);
  expect(screen.queryByText(/3\.7%/)).toBeNull();
  await press('Reinstate');
  expect(within(screen.getByRole('dialog')).getByText(/limit of ₦900,000.00/)).toBeInTheDocument();
});

test("the Day tab does not chart the month's sales", async () => {
  const volume = { sales: 1, weightGrams: 1000, totalKobo: 250_00 };
  const series = ['2026-03-01', '2026-03-02', '2026-03-03'].map((period) => ({ ...volume, period }));
  const overview = () => ({ totals: { ...volume, profitKobo: 0 }, series, materials: [], states: [] });
  await visit('/overview', {
    money: { overview, position: pending, lastReconciliation: pending },
    messages: { smsUsage: pending },
  });
  await sees('Naira over time');
  await userEvent.click(screen.getByRole('tab', { name: 'Day' }));
  await sees('By material');
  expect(screen.queryByText('Naira over time')).toBeNull();
});

test('a limit with a zero too many is asked about', async () => {
  const sums = { exposureKobo: 0, awaitingReceiptKobo: 0, owedKobo: 0, heldKobo: 0, paidKobo: 0 };
  const money = {
    ...sums,
    agentId: 'musa',
    limitKobo: 500_000_00,
    ownLimitKobo: null,
    unapprovedLimitKobo: 0,
  };
  const agent = {
    ...{ id: 'musa', username: 'musa', phoneNumber: '+2348031234567', registeredAt: AT, money },
    ...{ rating: { average: 0, count: 0 }, stock: { materials: [] as object[] }, twins: [] as object[] },
    trackRecord: { missedVisits: 0 },
    weightCheck: { boughtGrams: 0, receivedGrams: 0, recentLoads: [] as object[], steadyGap: null },
  } as Console['agents']['get'];
  const setLimit = vi.fn(() => money);
  await visit('/agents/musa', {
    agents: { get: () => agent, setLimit },
    money: { heldLoads: () => pageOf<never>() },
  });
  await press('Set limit');
  await fill({ Limit: '6,000,000' });
  await press('Save limit');
  await sees(/^₦6,000,000.00 is far more than the present ₦500,000.00/);
  expect(setLimit).not.toHaveBeenCalled();
  await tick();
  await press('Save limit');
  await sees('The limit is saved.');
  expect(setLimit).toHaveBeenCalledWith({ agentId: 'musa', limitKobo: 6_000_000_00 });
});

test('Receiving marks a price that had just jumped', async () => {
  const steepRises = [
    { names: { en: 'PET bottles' }, wasKoboPerKg: 100_00, koboPerKg: 250_00, raisedByIds: [] },
  ];
  await visit('/receiving/musa', { sales: { receivable: () => pageOf({ ...bin, steepRises }) } });
  await sees('PET bottles was bought at ₦250 per kg, up from ₦100 within a week.');
});

test("an operator refuses a colleague's request with a reason, and is told why they cannot decide their own", async () => {
  const theirs: Console['approvals']['waiting']['items'][number] = {
    ...{ id: 'theirs', action: 'limit', status: 'waiting', amountKobo: 9000_00, askedAt: AT, obstacle: null },
    ...{ askedById: 'bola', asker: bola, subject: { kind: 'agent', id: 'musa' }, person: musa },
    steepRises: [{ names: { en: 'Tin' }, wasKoboPerKg: 100_00, koboPerKg: 900_00, raisedBy: ['ada'] }],
  };
  const own = { ...theirs, steepRises: [], id: 'own', obstacle: { code: 'settlement.approvalOwn' } };
  const decide = vi.fn(() => theirs);
  await visit('/approvals', { approvals: { waiting: () => pageOf(theirs, own), decide } });
  await sees(/another operator must decide it/);
  await sees(/The price was raised by ada/);
  await press('Refuse');
  await sees('Refuse ₦9,000.00?');
  await fill({ Reason: 'Too much' });
  await press('Refuse it');
  await sees('It is refused.');
  expect(decide).toHaveBeenCalledWith({ approvalId: 'theirs', approve: false, reason: 'Too much' });
});

test("the overview is where a provider's refusal leads, with the month's SMS against the day's budget", async () => {
  const byGrade = [{ grade: 'payment', sent: 1200 } as const];
  await visit('', {
    money: { overview: pending, position: pending, lastReconciliation: pending },
    books: { attention: pending },
    agents: { attention: pending },
    selling: { debts: pending },
    sales: { deliveries: pending },
    messages: {
      attention: () => ({ unhandled: 0, problems: [{ code: 'notification.alert.termiiWallet' }] }),
      smsUsage: () => ({
        month: '2026-03',
        sent: 1250,
        byGrade,
        withheld: 7,
        sentToday: 40,
        dailyBudget: 2000,
      }),
    },
  });
  await follow(/the Termii wallet is empty/);
  await sees('40 of 2,000');
  expect(screen.getByText('Sent this month').parentElement).toHaveTextContent('1,250');
  expect(screen.getByText('Payments and receipts').parentElement).toHaveTextContent('1,200');
});
