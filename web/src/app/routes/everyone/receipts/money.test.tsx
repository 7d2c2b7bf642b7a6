import { screen } from '@testing-library/dom';
import type { Standing } from '@tunlo/contracts/cart/money';
import { type MoneyState, moneyStates, wordsOf } from '@tunlo/contracts/cart/money.fixtures';
import type { BinView } from '@tunlo/contracts/cart/views';
import { formatNaira } from '@tunlo/units/money';
import { describe, expect, test, vi } from 'vitest';
import { ada, sellersMoney, soldBinOf } from '../../../testing/data.fixtures.ts';
import { pending } from '../../../testing/fake-link.fixtures.ts';
import { open, press, sees } from '../../../testing/open.fixtures.tsx';

function binOf({ name, cash, voided, money }: MoneyState): BinView {
  const payment = cash
    ? ({ method: 'cash' } as const)
    : ({ method: 'transfer', accountId: 'chosen' } as const);
  const bin = soldBinOf(name, { brass: 2 }, { payment, money: sellersMoney(money) });
  return { ...bin, status: voided ? 'voided' : 'sold' };
}

const totals = { count: 1, weightGrams: 2000, totalKobo: 1, profitKobo: 1 };
const everySale = { items: moneyStates.map(binOf), nextCursor: null, totals };
const around = { agents: { get: pending, myRatings: pending }, inbox: { chat: pending } };

async function column(header: string): Promise<string[]> {
  await screen.findByRole('table');
  return [...document.querySelectorAll(`td[data-label="${header}"]`)].map((cell) => cell.textContent);
}

test('the sell history shows each state, and what it adds to the total', async () => {
  await open('/dashboard/sell_history', { bin: { history: () => everySale } });
  expect(await column('Payment status')).toEqual(moneyStates.map((state) => state.badge + wordsOf(state)));
  expect(await column('Price')).toEqual(
    moneyStates.map(({ countedKobo }) => (countedKobo ? formatNaira(countedKobo) : '₦9,000.00Not counted')),
  );
});

test('the sell history counts an award with its sale, and says where it stands', async () => {
  const money = sellersMoney({ status: 'paid', paidKobo: 9000_00 });
  const owed = { ...money.seller, status: 'on_its_way', paidKobo: 0, owedKobo: 300_00 } as const;
  const award = { ...owed, disputeId: 'd', forNonPayment: false, to: 'seller', awardedKobo: 300_00 } as const;
  const items = [soldBinOf('bin', { brass: 2 }, { money: { ...money, awards: [award] } })];
  await open('/dashboard/sell_history', { bin: { history: () => ({ ...everySale, items }) } });
  expect(await column('Price')).toEqual(['₦9,300.00']);
  await sees(/^₦300.00 awarded to the seller. ₦300.00 is still/);
});

describe('cash that never came', () => {
  const money = sellersMoney({ status: 'paid', paidKobo: 9000_00, missingKobo: 9000_00 });
  function awarded(standing: Partial<Standing>): BinView {
    const terms = { disputeId: 'd', forNonPayment: true, to: 'seller', awardedKobo: 9000_00 } as const;
    const awards = [{ ...sellersMoney(standing).seller, ...terms }];
    return soldBinOf(
      'bin',
      { brass: 2 },
      { payment: { method: 'cash' }, sellerPaid: true, money: { ...money, awards } },
    );
  }
  const bin = awarded({ status: 'paid', paidKobo: 9000_00 });
  const inPlace = '₦9,000.00 awarded to the seller. It takes the place of money that did not come.';

  test('is counted once in the sell history, as its award', async () => {
    await open('/dashboard/sell_history', { bin: { history: () => ({ ...everySale, items: [bin] }) } });
    expect(await column('Price')).toEqual(['₦9,000.00']);
    expect(await column('Payment status')).toEqual([`Cash missing${inPlace} ₦9,000.00 was paid.`]);
  });

  test.each([
    ['is paid', bin, undefined],
    ['is cancelled', awarded({ status: 'cancelled', paidKobo: 0, owedKobo: 0 }), '5Paid'],
    ['is not yet paid', awarded({ status: 'on_its_way', paidKobo: 0, owedKobo: 9000_00 }), '5Paid'],
  ])('is not said to be had from the agent, when its award %s', async (_, shown, nextStep) => {
    await open('/dashboard/sell_history/bin', { bin: { get: () => shown }, ...around });
    await sees('Sold for');
    expect(document.querySelector('[aria-label="Sold for"] [role=status]')?.textContent).toBe('Cash missing');
    expect(document.querySelector('[aria-current=step]')?.textContent).toBe(nextStep);
  });

  test('is left out of what a voided sale says was paid', async () => {
    const items = [9000_00, 1000_00].map((missingKobo) =>
      soldBinOf(
        `bin-${missingKobo}`,
        { brass: 2 },
        { money: sellersMoney({ status: 'cancelled', paidKobo: 9000_00, missingKobo }) },
      ),
    );
    await open('/dashboard/sell_history', { bin: { history: () => ({ ...everySale, items }) } });
    expect(await column('Payment status')).toEqual(['Cancelled', 'Cancelled₦8,000.00 was paid.']);
  });

  test('is shown to staff', async () => {
    const find = () => ({ ...everySale, items: [{ ...bin, person: null }] });
    await open(
      '/dashboard/operator/sales',
      { operator: { sales: { find } } },
      { user: { ...ada, staff: 'operator' } },
    );
    expect(await column("Seller's payment")).toEqual(['Cash missing']);
  });

  test('is on the receipt', async () => {
    const check = () => ({
      ...bin,
      number: 'ABCD-2345',
      soldAt: bin.date,
      status: 'paid' as const,
      money: money.seller,
    });
    await open('/r/ABCD-2345/k', { receipts: { check } }, { user: null });
    expect((await screen.findByText('Status')).nextSibling?.textContent).toBe('Cash missing');
    expect(document.querySelector('article')).toHaveTextContent(
      '₦9,000.00 in cash did not come, and an award takes its place.',
    );
  });
});

test("the console's sales show each state", async () => {
  const find = () => ({ ...everySale, items: everySale.items.map((bin) => ({ ...bin, person: null })) });
  await open(
    '/dashboard/operator/sales',
    { operator: { sales: { find } } },
    { user: { ...ada, staff: 'operator' } },
  );
  const unpaid: Record<string, string> = {
    on_its_way: 'On its way',
    waiting: 'Waiting',
    held: 'Held',
    failed: 'Failed',
  };
  expect(await column("Seller's payment")).toEqual(
    moneyStates.map((state) => (unpaid[state.money.status] ?? state.badge) + wordsOf(state)),
  );
});

test("the delivery history shows each state of the agent's own money, and the profit that they keep", async () => {
  const items = moneyStates.map((state) => {
    const money = {
      ...sellersMoney({}),
      agent: state.money,
      dues: [{ ...state.money, kind: 'profit' as const }],
    };
    return {
      ...soldBinOf(state.name, { brass: 2 }, { money }),
      status: 'delivered' as const,
      profitKobo: 9000_00,
    };
  });
  await open(
    '/dashboard/delivery',
    { buying: { purchases: () => ({ ...everySale, items }) } },
    { user: { ...ada, isAgent: true } },
  );
  const badges: Record<string, string> = { Paid: 'paid', Pending: 'Processing' };
  expect(await column('Payment')).toEqual(
    moneyStates.map((state) =>
      expect.stringContaining((badges[state.badge] ?? state.badge) + wordsOf(state)),
    ),
  );
  expect(await column('Profit')).toEqual(
    moneyStates.map(({ money: { paidKobo, owedKobo } }) =>
      paidKobo + owedKobo ? formatNaira(paidKobo + owedKobo) : '₦9,000.00Not counted',
    ),
  );
  expect(await column('Pickup')).toContain('In-storeSent, awaiting receipt');
});

describe.each(moneyStates)("a seller's money: $name", (state) => {
  const { money, label } = state;
  const bin = binOf(state);
  const receipt = {
    number: 'ABCD-2345',
    soldAt: bin.date,
    status: state.voided ? ('voided' as const) : ('unpaid' as const),
    money,
    lines: bin.lines,
    weightGrams: bin.weightGrams,
    totalKobo: bin.totalKobo,
  };

  test('on the sale page', async () => {
    await open('/dashboard/sell_history/bin', { bin: { get: () => bin }, ...around });
    const account =
      money.account && `To your ${money.account.bankName} account ending ${money.account.lastDigits}.`;
    const destination = state.cash ? 'In cash, from the agent.' : (account ?? '');
    await sees('Sold for');
    expect(document.querySelector('[aria-label="Sold for"] [role=status]')?.textContent).toBe(
      state.badge + destination + wordsOf(state),
    );
    expect(screen.queryAllByText(/^Your money (is on its way|has not been sent)/)).toHaveLength(
      money.owedKobo ? 1 : 0,
    );
  });

  test('on the receipt, and in its shared text', async () => {
    const people = {
      walkIn: false,
      sellerName: 'Ada',
      agentName: 'musa',
      place: { state: 'Lagos', lga: 'Ikeja' },
    };
    const get = () => ({
      ...receipt,
      ...people,
      method: 'transfer' as const,
      account: money.account,
      key: 'k',
      checkUrl: '/r',
    });
    const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await open('/dashboard/receipts/bin', { receipts: { get } });
    expect((await screen.findAllByText('Status'))[0]?.nextSibling?.textContent).toBe(label);
    expect(document.querySelector('article')).toHaveTextContent(`₦9,000.00${wordsOf(state)}Scan`);
    await press('Share');
    const told = money.status === 'paid' ? [] : [`${label}.`, wordsOf(state)].filter(Boolean);
    expect(copy).toHaveBeenLastCalledWith(
      ['Tunlo receipt ABCD-2345: 2 kg for ₦9,000.00.', ...told, '/r'].join(' '),
    );
  });

  test('on the public check', async () => {
    await open('/r/ABCD-2345/k', { receipts: { check: () => receipt } }, { user: null });
    expect((await screen.findByText('Status')).nextSibling?.textContent).toBe(label);
    expect(document.querySelector('article')).toHaveTextContent(`₦9,000.00${state.notes}`);
  });
});

test('a seller is told of the least transfer before selling less', async () => {
  const bin: BinView = { ...soldBinOf('bin', { pet: 0.2 }, {}), status: 'validated', sale: null };
  await open('/dashboard/musa/sell/musa', {
    bin: { mine: () => bin, get: () => bin },
    payment: { accounts: () => [], wouldHold: () => [] },
    ...around,
  });
  await sees('Transfers start at ₦100');
});
