import { focusManager } from '@tanstack/react-query';
import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { DueStanding } from '@tunlo/contracts/cart/money';
import type { BatchRow, DueView } from '@tunlo/contracts/settlement/dues';
import { expect, test, vi } from 'vitest';
import { answered } from '../../../lib/errors.fixtures.ts';
import { ada, pageOf, sellersMoney, soldBinOf } from '../../testing/data.fixtures.ts';
import { type FakeApi, refusal } from '../../testing/fake-link.fixtures.ts';
import { fill, open, press, sees } from '../../testing/open.fixtures.tsx';

const AT = '2026-03-02T09:00:00.000Z';

const failed: DueView = {
  id: 'bin:sale',
  binId: 'bin',
  saleNumber: 'ABCD-2345',
  kind: 'sale',
  payeeId: 'ada',
  agentId: 'musa',
  amountKobo: 6000_00,
  withheldKobo: 0,
  withholding: null,
  status: 'failed',
  reason: null,
  account: null,
  reference: 'tunlo-1',
  loadId: null,
  since: AT,
  retryAt: null,
  paidAt: null,
  actions: ['retry', 'cancel'],
};
const paying: DueView = { ...failed, status: 'paying', actions: [] };

const payout: BatchRow = {
  reference: 'tunlo-1',
  payeeId: 'ada',
  dueIds: [failed.id],
  amountKobo: 6000_00,
  feeKobo: 0,
  status: 'pending',
  reason: null,
  recordable: true,
  bankReference: null,
  batchId: 'batch',
  inFile: false,
  stopped: false,
  createdAt: AT,
  accountName: 'Ada Okafor',
  accountNumber: '0123456785',
  bankName: 'GTBank',
  bankCode: '058',
};

const openConsole = (path: string, operator: FakeApi['operator']) =>
  open(`/dashboard/operator/${path}`, { operator }, { user: { ...ada, staff: 'operator' } });

/** As a live update does. */
function readAgain(): void {
  focusManager.setFocused(false);
  focusManager.setFocused(undefined);
}

test('a dialog keeps what was typed when its row leaves the list, and says what changed', async () => {
  let due = failed;
  const cancelDue = vi.fn(() => due);
  const duesByStatus = () => pageOf(...(due === failed ? [{ ...due, person: null, agent: null }] : []));
  const moneyOfSale = () => ({ dues: [due], payouts: [], exposedKobo: 0 });
  await openConsole('payouts?view=failed', {
    money: { position: () => Promise.reject(answered(503)), duesByStatus, moneyOfSale, cancelDue },
  });
  await press('Cancel');
  await fill({ Reason: 'The account is closed' });
  due = paying;
  readAgain();
  await sees(/^It is now on its way/);
  due = failed;
  readAgain();
  await sees(/^It was tried again, and failed/);
  await press('Cancel payment');
  await sees('The payment is cancelled.');
  expect(cancelDue).toHaveBeenCalledWith({ dueId: due.id, reason: 'The account is closed' });
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
});

test('"Record failed" names the status that it was opened against', async () => {
  let row = payout;
  const recordPayoutFailed = vi.fn(() => Promise.reject(refusal(409, { code: 'settlement.paidSinceSeen' })));
  await openConsole('payouts/batch', { money: { batchRows: () => pageOf(row), recordPayoutFailed } });
  await press('Record failed');
  await fill({ Reason: 'Dormant' });
  row = { ...payout, status: 'paid' };
  readAgain();
  await sees('This changed while you were deciding');
  await press('Record as failed');
  await sees(/has been recorded as paid since you opened it/);
  expect(recordPayoutFailed).toHaveBeenCalledWith(expect.objectContaining({ seenStatus: 'pending' }));
});

test("a voided sale's payout is marked in its batch, with a warning if the file was taken", async () => {
  await openConsole('payouts/batch', {
    money: { batchRows: () => pageOf({ ...payout, stopped: true, inFile: true }) },
  });
  await sees('Do not pay: sale voided or short');
  await sees(/in a file that was already downloaded/);
  await sees('Record not sent');
});

async function startVoiding(standing: Partial<DueStanding>, payouts: BatchRow[] = []) {
  const money = sellersMoney(standing);
  const profit = { ...sellersMoney({ owedKobo: 40_00 }).seller, kind: 'profit' as const };
  const dues = [{ ...money.seller, kind: 'sale' as const }, profit];
  const bin = {
    ...soldBinOf('bin', { brass: 2 }, { money: { ...money, dues } }),
    submission: null,
    actions: ['void' as const],
  };
  const voidSale = vi.fn(() => bin);
  const moneyOfSale = () => ({ dues: payouts.map(() => paying), payouts, exposedKobo: 0 });
  await openConsole('sales/bin', { sales: { get: () => bin, voidSale }, money: { moneyOfSale } });
  await press('Void sale');
  return voidSale;
}

test('a void asks nothing about a due that is cancelled', async () => {
  const voidSale = await startVoiding({ status: 'cancelled' });
  await sees("Seller's payment is already cancelled, and will not be paid.");
  await userEvent.selectOptions(screen.getByLabelText("Agent's profit of ₦40.00"), 'Pay it');
  await fill({ Reason: 'Burnt' });
  await press('Void the sale');
  await sees('The sale is voided.');
  const dues = { sale: 'cancel', profit: 'pay', cashAdvance: 'cancel' };
  expect(voidSale).toHaveBeenCalledWith({ binId: 'bin', reason: 'Burnt', dues });
});

test('a void that comes second is told that the first stands', async () => {
  const voidSale = await startVoiding({ status: 'cancelled' });
  voidSale.mockImplementation(() => {
    throw refusal(409, { code: 'cart.voidedOtherwise', params: { reason: 'Invented' } });
  });
  await userEvent.selectOptions(screen.getByLabelText("Agent's profit of ₦40.00"), 'Pay it');
  await fill({ Reason: 'Burnt' });
  await press('Void the sale');
  await sees(/already voided, with the reason “Invented”/);
  expect(screen.queryByText('The sale is voided.')).toBeNull();
});

test.each([
  ['released in part', { owedKobo: 6000_00 }, [], 'Pay it', ''],
  ['paid', { paidKobo: 6000_00 }, [], 'Pay it again if it returns', 'This money has left'],
  [
    'with the provider',
    { owedKobo: 6000_00 },
    [{ ...payout, batchId: null }],
    'Cancel it if it returns',
    'This money has left',
  ],
  ['in a batch', { owedKobo: 6000_00 }, [payout], 'Cancel it', "leaves it out of the bank's file"],
  ['in a file', { owedKobo: 6000_00 }, [{ ...payout, inFile: true }], 'Cancel it', 'already downloaded'],
])(
  'a void names the sum and the real choices for a due that is %s',
  async (_, standing, payouts, choice, hint) => {
    await startVoiding({ ...standing, withheldKobo: 3000_00 }, payouts);
    const field = await screen.findByLabelText<HTMLSelectElement>("Seller's payment of ₦6,000.00");
    await waitFor(() => expect([...field.options].map((option) => option.textContent)).toContain(choice));
    if (hint) await sees(new RegExp(hint));
    else expect(field).not.toHaveAccessibleDescription();
  },
);
