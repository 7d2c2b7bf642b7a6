import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { presetReasons } from '@tunlo/contracts/cart/reasons';
import type { BinView } from '@tunlo/contracts/cart/views';
import { say } from '@tunlo/words/say';
import i18next from 'i18next';
import { expect, onTestFinished, test, vi } from 'vitest';
import { musa, sellersMoney, soldBinOf, waitingBinOf } from '../../../testing/data.fixtures.ts';
import { type FakeApi, pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { fill, follow, open, press, sees, setSignal } from '../../../testing/open.fixtures.tsx';

const PET = 'Weight of PET bottles in kg';
const emptyPage = { items: [], nextCursor: null, storageKoboPerKg: 2000 };
const dialog = async () => within(await screen.findByRole('dialog'));

function openBin(bin: BinView, buying: FakeApi['buying'] = {}, user = musa): Promise<void> {
  const api = { buying: { get: () => bin, pending: () => emptyPage, ...buying }, inbox: { chat: pending } };
  return open(`/dashboard/validate?bin=${bin.id}`, api, { user });
}

/** Drops all that the screen holds in memory, as a reload would. */
async function leaveAndReturn(): Promise<void> {
  await follow('Pending Validation', within(screen.getByRole('main')));
  await sees('No bins are waiting');
  history.back();
  await screen.findByLabelText(PET);
}

test('Regrade starts from the weight just typed, and stops at one that cannot be read', async () => {
  await openBin(waitingBinOf({ pet: 2 }), { weigh: pending });
  await fill({ [PET]: '1,500' });
  await press('Regrade');
  expect(screen.getByLabelText(PET)).toHaveFocus();
  expect(screen.queryByRole('dialog')).toBeNull();
  await fill({ [PET]: '1.2' });
  await press('Regrade');
  expect((await dialog()).getByLabelText('Weight')).toHaveValue('1.2');
});

test('a weight refused as stale is not sent unasked after a reload', async () => {
  const weigh = vi.fn(() => Promise.reject(refusal(409, { code: 'cart.staleRevision' })));
  await openBin(waitingBinOf({ pet: 5 }), { weigh });
  await fill({ [PET]: '7' });
  await userEvent.keyboard('{Enter}');
  await screen.findByRole('button', { name: 'Try again' });
  await leaveAndReturn();
  await screen.findByRole('button', { name: 'Try again' });
  expect(weigh).toHaveBeenCalledOnce();
});

test('an unlikely weight that Back commits is asked about on the next screen', async () => {
  const weigh = vi.fn(pending);
  await openBin(waitingBinOf({ pet: 10 }), { weigh });
  await fill({ [PET]: '30' });
  history.replaceState(null, '', '/dashboard/pending');
  fireEvent.popState(window);
  await sees('No bins are waiting');
  await press('Yes, that is right');
  await expect.poll(() => weigh.mock.calls).toMatchObject([[{ weightGrams: 30_000 }]]);
});

test('an added line far above the whole bin is asked about', async () => {
  const addLine = vi.fn(pending);
  await openBin(waitingBinOf({ pet: 10 }), { addLine });
  await press('Add a product');
  await userEvent.selectOptions(await (await dialog()).findByRole('combobox'), 'cartons');
  await fill({ Weight: '2500', Reason: 'A second sack' });
  await userEvent.keyboard('{Enter}');
  await sees('Is it really 2,500 kg?');
  expect(addLine).not.toHaveBeenCalled();
});

test('a weight by gross and tare replaces one that failed to save, and outlasts leaving', async () => {
  const bin = waitingBinOf({ pet: 5 });
  const saved: unknown[] = [];
  let reachable = false;
  await openBin(bin, {
    weigh({ weightGrams }) {
      if (!reachable) throw new Error('No signal');
      saved.push(weightGrams);
      return bin;
    },
  });
  await fill({ [PET]: '7' });
  await press('Gross and tare');
  await sees('Not saved yet: no connection.');
  await fill({ 'Gross weight': '6.5', Tare: '0.5' });
  await press('Save weight');
  await waitFor(() => expect(screen.getByLabelText(PET)).toHaveValue('6'));
  await leaveAndReturn();
  await sees('Not saved yet: no connection.');
  expect(screen.getByLabelText(PET)).toHaveValue('6');

  setSignal(false);
  await sees(/^Validating needs a connection/);
  reachable = true;
  setSignal(true);
  await expect.poll(() => saved).toEqual([6000]);
});

test('a line that goods were regraded into shows its own weight, and the sum', async () => {
  const bin = waitingBinOf({ pet: 13 });
  const regradedIn = [{ productId: 'cartons', names: { en: 'Cartons' }, weightGrams: 4000 }];
  await openBin({ ...bin, lines: bin.lines.map((line) => ({ ...line, weighedGrams: 13_000, regradedIn })) });
  await sees('Plus 4 kg regraded: 13 kg in all');
  expect(screen.getByLabelText(PET)).toHaveValue('9');
});

test('the offer of cash outlasts leaving the screen', async () => {
  const validate = vi.fn(pending);
  await openBin(waitingBinOf({ pet: 2 }), { validate });
  await userEvent.click(await screen.findByLabelText(/^Offer to pay in cash/));
  await leaveAndReturn();
  await press('Validate Product');
  await expect.poll(() => validate).toHaveBeenCalledWith(expect.objectContaining({ cashOffered: true }));
});

test('the cash instruction comes into view, and reads as past once it is confirmed', async () => {
  const scrollTo = vi.spyOn(window, 'scrollTo');
  const payment = { method: 'cash' } as const;
  const confirmCash = () =>
    soldBinOf('bin', { pet: 2 }, { payment, sellerPaid: true, cashHandedAt: new Date().toISOString() });
  await openBin(soldBinOf('bin', { pet: 2 }, { payment, sellerPaid: true }), { confirmCash });
  await screen.findByRole('region', { name: 'Hand over in cash' });
  await expect.poll(() => scrollTo).toHaveBeenCalledWith(0, 0);
  expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('Paid');
  await press('I have handed it over');
  expect(await screen.findByRole('region', { name: 'Paid by you in cash' })).toHaveTextContent('₦500.00');
  expect(screen.queryByRole('listitem', { current: 'step' })).toBeNull();
});

test('an agent is no longer told to hand over cash that a dispute has awarded', async () => {
  const award = { disputeId: 'd', to: 'seller', forNonPayment: true, awardedKobo: 500_00 } as const;
  const money = sellersMoney({ owedKobo: 500_00 });
  const awards = [{ ...money.seller, ...award }];
  await openBin(soldBinOf('bin', { pet: 2 }, { payment: { method: 'cash' }, money: { ...money, awards } }));
  await sees(/^Hand over no more cash/);
  expect(screen.queryByRole('region', { name: 'Hand over in cash' })).toBeNull();
});

test('a sale left out of a delivery is still unticked after Back', async () => {
  const bin = soldBinOf('bin', { pet: 2 }, {});
  const totals = { count: 1, weightGrams: 2000, totalKobo: 50_000, profitKobo: 4000 };
  const buying = { get: () => bin, purchases: () => ({ items: [bin], nextCursor: null, totals }) };
  await open('/dashboard/validation_history', { buying, inbox: { chat: pending } }, { user: musa });
  await userEvent.click(await screen.findByRole('checkbox', { name: 'Seller ABCD-2345' }));
  await follow('Seller ABCD-2345');
  await sees('Your earnings');
  history.back();
  expect(await screen.findByRole('checkbox', { name: 'Seller ABCD-2345' })).not.toBeChecked();
});

test("a preset reason is stored as one text, and read in each reader's language", async () => {
  expect(presetReasons.map(({ words }) => say(words, 'en'))).toEqual(
    presetReasons.map(({ stored }) => stored),
  );
  onTestFinished(async () => void (await i18next.changeLanguage('en')));
  await i18next.changeLanguage('ha');
  let bin = waitingBinOf({ pet: 2 });
  const rejectLine = vi.fn(({ reason }) => {
    const rejection = { reason, regradedTo: null };
    bin = { ...bin, revision: 9, lines: bin.lines.map((line) => ({ ...line, rejection })) };
    return bin;
  });
  await openBin(bin, { get: () => bin, rejectLine }, { ...musa, language: 'ha' });
  await screen.findAllByText('PET bottles');
  await press(i18next.t('buying:reject.title', { name: 'PET bottles' }));
  await press('A jiƙe');
  await press(i18next.t('buying:reject.confirm'), await dialog());
  await sees('Dalili: A jiƙe');
  expect(rejectLine).toHaveBeenCalledWith(expect.objectContaining({ reason: 'Wet' }));
});
