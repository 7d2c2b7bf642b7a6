import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { ListedAgent } from '@tunlo/contracts/agent/views';
import { everyDay } from '@tunlo/contracts/agent/week';
import type { BinView } from '@tunlo/contracts/cart/views';
import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import { expect, test, vi } from 'vitest';
import { unanswered } from '../../../../lib/errors.fixtures.ts';
import { fakeBin, soldBinOf } from '../../../testing/data.fixtures.ts';
import { type FakeApi, pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees, setSignal } from '../../../testing/open.fixtures.tsx';

const PET_WEIGHT = 'Weight of PET bottles in kg';
const UPDATED = 'Product Quantity has been Updated Successfully';

/** A weak signal: no call that passes through it is answered until it clears. */
function weakSignal() {
  let clear = (): void => undefined;
  const cleared = new Promise<void>((resolve) => {
    clear = resolve;
  });
  const slow =
    <In, Out>(answer?: (input: In) => Out | Promise<Out>) =>
    async (input: In): Promise<Out> => {
      await cleared;
      return answer ? answer(input) : pending();
    };
  return { slow, clear };
}

function withAgent(id: string, status: 'submitted' | 'validated'): BinView {
  const { submission, ...bin } = soldBinOf(id, { pet: 2 }, {});
  const offered = submission && { ...submission, cashOffered: true };
  return { ...bin, status, submission: offered, sale: null, actions: status === 'validated' ? ['sell'] : [] };
}

function sellScreenOf(bin: BinView, commands: FakeApi['bin'] = {}): FakeApi {
  const account = (id: string, accountNumber: string) =>
    ({ id, accountNumber, bankName: 'GTBank', accountName: 'Ada', preferred: id === 'first' }) as BankAccount;
  return {
    bin: { mine: () => bin, get: () => bin, ...commands },
    payment: {
      accounts: () => [account('first', '0123451111'), account('second', '0123452222')],
      wouldHold: () => [],
    },
    agents: { get: pending, directory: pending },
    inbox: { chat: pending },
  };
}

const musa = {
  id: 'musa',
  username: 'musa',
  phoneNumber: '+2348031234567',
  streetAddress: '1 Market Road',
  lga: 'Ikeja',
  state: 'Lagos',
  rating: { average: 0, count: 0 },
  trackRecord: { sales: 0, usualWeighMs: null, usualPayMs: null },
  distance: null,
} as ListedAgent;

const directory: FakeApi = {
  agents: { directory: () => ({ items: [musa], nextCursor: null, elsewhere: false }) },
  payment: { wouldHold: () => [] },
};

test('an agent who is not buying is not shown as open', async () => {
  const api = sellScreenOf(withAgent('paused', 'submitted'));
  const get = () =>
    ({
      ...musa,
      openNow: false,
      takingBins: false,
      workingHours: everyDay(() => ({ status: 'closed' })),
    }) as never;
  await open('/dashboard/musa/sell/musa', { ...api, agents: { get } });
  await sees('Not buying now');
  expect(screen.queryByText('Open now')).toBeNull();
});

test('on a weak signal every tap counts, and the agent gets the bin on screen', async () => {
  const bin = fakeBin();
  const { slow, clear } = weakSignal();
  const submitted = vi.fn();
  const submit = (input: unknown) => {
    submitted(input, bin.mine().weightGrams);
    return pending();
  };
  await open('/dashboard', { ...directory, bin: { ...bin, setLine: slow(bin.setLine), submit } });
  for (const name of ['PET bottles', 'PET bottles', 'Cartons', 'PET bottles'])
    await press(`Add ${name} to bin`);
  await sees('3 kg in bin');
  await press('Get an Agent');
  await press('Select Agent');
  clear();
  await waitFor(() => expect(submitted).toHaveBeenCalledWith(expect.objectContaining({ revision: 4 }), 4000));
  await screen.findAllByText('Product Added Successfully');
});

test.each([
  ['cannot be sent', unanswered, /1 change to your bin is waiting/],
  ['is refused', refusal(404, { code: 'cart.productNotFound' }), /It is not as you last saw it/],
])('no agent gets a bin whose last change %s', async (_name, error, cause) => {
  const { slow, clear } = weakSignal();
  const setLine = slow(() => Promise.reject(error));
  await open('/dashboard/bin', { ...directory, bin: { ...fakeBin({ pet: 2 }), setLine } });
  await press('Increase PET bottles');
  await press('Get an Agent');
  await press('Select Agent');
  clear();
  expect((await screen.findByText('Your bin was not sent to the agent')).parentElement).toHaveTextContent(
    cause,
  );
});

test('taps made before the bin has arrived add to what it holds', async () => {
  const bin = fakeBin({ pet: 5 });
  const { slow, clear } = weakSignal();
  await open('/dashboard', { bin: { ...bin, mine: slow(bin.mine) } });
  await press('Add PET bottles to bin');
  await press('Add PET bottles to bin');
  clear();
  await expect.poll(bin.mine).toMatchObject({ weightGrams: 7000 });
});

test('Get an Agent stops at a weight that cannot be read, whose error goes as it is mended', async () => {
  const bin = fakeBin({ pet: 2 });
  await open('/dashboard/bin', { bin, agents: { directory: pending } });
  await fill({ [PET_WEIGHT]: '1,500' });
  await press('Get an Agent');
  expect(screen.getByLabelText(PET_WEIGHT)).toHaveFocus();
  expect(screen.getByLabelText(PET_WEIGHT)).toHaveAccessibleDescription(/1500 kg or 1\.5 kg/);
  expect(address()).toBe('/dashboard/bin');

  await fill({ [PET_WEIGHT]: '1.5' });
  expect(screen.getByLabelText(PET_WEIGHT)).toBeValid();
  await press('Get an Agent');
  expect(address()).toBe('/dashboard/get_agent');
  await expect.poll(bin.mine).toMatchObject({ weightGrams: 1500 });
  await sees(UPDATED);
});

test('Back keeps a weight that is still being typed', async () => {
  const bin = fakeBin({ pet: 2 });
  await open('/dashboard/bin', { bin });
  await fill({ [PET_WEIGHT]: '7' });
  history.replaceState(null, '', '/dashboard');
  fireEvent.popState(window);
  await expect.poll(bin.mine).toMatchObject({ weightGrams: 7000 });
  await sees(UPDATED);
});

test.each([
  ['/dashboard', 'Add Cartons to bin'],
  ['/dashboard/meterialdetails/cartons', 'Add to Bin'],
  ['/dashboard/bin', 'Increase PET bottles'],
])('a change on %s asks before it undoes a validation', async (path, button) => {
  const setLine = vi.fn(() => withAgent('asking', 'submitted'));
  const mine = () => withAgent('asking', 'validated');
  await open(path, { bin: { mine, setLine }, catalogue: { recentPrices: pending } });
  await press(button);
  await sees(/The agent has validated your bin at ₦500\.00/);
  await press('Cancel');
  await press(button);
  await screen.findByRole('dialog');
  expect(setLine).not.toHaveBeenCalled();
  await press('Change the bin');
  await waitFor(() => expect(setLine).toHaveBeenCalledOnce());
  await screen.findAllByText(/^Product .*Successfully$/);
});

test('a weight that Back commits to a validated bin asks on the next screen', async () => {
  const setLine = vi.fn(() => withAgent('back', 'submitted'));
  await open('/dashboard/bin', sellScreenOf(withAgent('back', 'validated'), { setLine }));
  await fill({ [PET_WEIGHT]: '7' });
  history.replaceState(null, '', '/dashboard/musa/sell/musa');
  fireEvent.popState(window);
  await press('Change the bin');
  await waitFor(() => expect(setLine).toHaveBeenCalledWith(expect.objectContaining({ weightGrams: 7000 })));
  await screen.findAllByText(UPDATED);
});

test.each([
  [/^Cash/, { method: 'cash' }],
  [/2222/, { method: 'transfer', accountId: 'second' }],
])('the choice of %s outlasts the screen', async (name, payment) => {
  const sell = vi.fn(pending);
  await open('/dashboard/musa/sell/musa', sellScreenOf(withAgent(payment.method, 'validated'), { sell }));
  expect(await screen.findByRole('radio', { name: /1111/ })).toBeChecked();
  await userEvent.click(screen.getByRole('radio', { name }));
  await follow(/^Your bin/);
  await follow('view sell status');
  expect(await screen.findByRole('radio', { name })).toBeChecked();
  await press('SELL');
  await waitFor(() => expect(sell).toHaveBeenCalledWith(expect.objectContaining({ payment })));
});

test('SELL waits for a change that is still on the phone', async () => {
  await open('/dashboard/bin', sellScreenOf(withAgent('unsent', 'validated'), { setLine: pending }));
  await press('Increase PET bottles');
  await press('Change the bin');
  await follow('view sell status');
  await sees('Your latest changes are not in this total yet.');
  await screen.findByRole('radio', { name: /1111/ });
  expect(screen.getByRole('button', { name: 'SELL' })).toBeDisabled();
});

test('a bin with every line rejected does not tell its seller to wait', async () => {
  const bin = withAgent('rejected', 'submitted');
  const lines = bin.lines.map((line) => ({ ...line, rejection: { reason: 'Wet', regradedTo: null } }));
  await open('/dashboard/musa/sell/musa', sellScreenOf({ ...bin, lines, totalKobo: 0, weightGrams: 0 }));
  await sees('The agent rejected everything in your bin');
  expect(screen.queryByText(/Please wait/)).toBeNull();
});

test('a screen first opened with no signal recovers when it returns', async () => {
  const bin = fakeBin({ pet: 2 });
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  const mine = () => (navigator.onLine ? bin.mine() : Promise.reject(unanswered));
  await open('/dashboard/bin', { bin: { mine } });
  await sees('An error occurred getting user bin');
  setSignal(true);
  expect(await screen.findByLabelText(PET_WEIGHT)).toHaveValue('2');
});
