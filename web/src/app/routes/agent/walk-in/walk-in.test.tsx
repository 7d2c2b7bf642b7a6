import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { BinView, Regular, WalkInView } from '@tunlo/contracts/cart/views';
import { banks } from '@tunlo/nigeria/banks';
import { expect, test, vi } from 'vitest';
import { musa, waitingBinOf } from '../../../testing/data.fixtures.ts';
import { type FakeApi, refusal } from '../../../testing/fake-link.fixtures.ts';
import { address, fill, open, press, sees } from '../../../testing/open.fixtures.tsx';

const PHONE = "Seller's phone number";
const terms = () => ({ noCodeLimitKobo: 500_000, allowance: null });

function walkInOf(id: string, lines: Record<string, number>, code: WalkInView['code'] = 'sent'): BinView {
  const seller = { id: null, name: null, phone: '+2348031234567' };
  const walkIn = { noCode: null, canResend: true, code, language: 'ha' } as const;
  return waitingBinOf(lines, { id, status: 'validated', seller, walkIn, actions: ['sellWalkIn', 'discard'] });
}

function openWalkIn(path: string, walkIn: FakeApi['walkIn'], buying: FakeApi['buying'] = {}): Promise<void> {
  const usual = {
    terms,
    regulars: () => [],
    transferTerms: () => ({ minimumKobo: 100_00, roomKobo: 3000_00 }),
  };
  const payment = {
    banks: () => [...banks],
    lookUpAccount: () => ({ accountName: 'NGOZI OBI', doubtful: false }),
  };
  return open(
    `/dashboard/walk_in${path}`,
    { walkIn: { ...usual, ...walkIn }, buying, payment },
    { user: musa },
  );
}

async function weigh(button: string, kg: string): Promise<void> {
  await press(button);
  await fill({ 'Weight in kg': kg });
  await press('Save weight');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}

const total = () => screen.findByRole('region', { name: 'Total to pay' });

test('a second sack is added, and Back changes the weighing with its phone and other lines kept', async () => {
  const bins = [walkInOf('first', { pet: 8, cartons: 41 }), walkInOf('second', { pet: 8, cartons: 14 })];
  const binOf = (id?: string) => bins[id === 'first' ? 0 : 1] as BinView;
  const send = vi.fn(({ replacesBinId }) => binOf(replacesBinId ? 'second' : 'first'));
  await openWalkIn('', { weigh: send }, { get: ({ binId }) => binOf(binId) });
  await fill({ [PHONE]: '08031234567' });
  await weigh('PET bottles', '5');
  await press('Add another material');
  await weigh('PET bottles', '3');
  expect(await total()).toHaveTextContent('₦2,000.00 8 kg');
  await press('Add another material');
  await weigh('Cartons', '41');
  await press('Send the code');
  await sees(/^We sent the weights/);

  history.back();
  await weigh('Change the weight of Cartons', '14');
  await press('Send the code');
  await expect.poll(address).toBe('/dashboard/walk_in/second');
  expect(send.mock.lastCall?.[0]).toMatchObject({
    replacesBinId: 'first',
    phone: '0803 123 4567',
    language: 'ha',
    weighed: [
      { productId: 'pet', weightGrams: 8000 },
      { productId: 'cartons', weightGrams: 14_000 },
    ],
  });
});

test('an SMS that has not left is not called sent, and a lock-out leaves the weights ready to send anew', async () => {
  const bin = walkInOf('bin', { pet: 8 }, 'unsent');
  function sell(): never {
    throw refusal(429, { code: 'cart.codeTriesSpent' });
  }
  await openWalkIn('/bin', { sell, discard: () => null }, { get: () => bin });
  await sees(/^The SMS to 0803 123 4567 is not sent yet/);
  expect(screen.queryByText(/^We sent/)).toBeNull();

  await fill({ "Seller's code": '000000' });
  await press('Confirm and pay cash');
  expect(await screen.findByLabelText(PHONE)).toHaveValue('0803 123 4567');
  await sees(/^Too many wrong codes, so that sale is discarded/);
  expect(await total()).toHaveTextContent('8 kg');
});

const leaving = (leftKobo: number) => () => ({ ...terms(), allowance: { dailyKobo: 2_500_000, leftKobo } });
const NEEDS_CODE = "This sale needs the seller's code. Pay nothing without it.";

test("the scale says what is left of today's sales with no code, and warns once the goods pass it", async () => {
  await openWalkIn('', { terms: leaving(100_000) });
  await userEvent.click(await screen.findByLabelText('The seller has no phone'));
  await sees('Without a code you can buy ₦25,000.00 a day. ₦1,000.00 is left today.');
  await weigh('PET bottles', '4');
  expect(screen.queryByText(NEEDS_CODE)).toBeNull();
  await weigh('Change the weight of PET bottles', '5');
  await sees(NEEDS_CODE);
});

test.each([
  [200_000, true],
  [199_999, false],
])('with %i kobo left, a ₦2,000 sale whose SMS did not come is offered: %s', async (leftKobo, offered) => {
  await openWalkIn('/bin', { terms: leaving(leftKobo) }, { get: () => walkInOf('bin', { pet: 8 }) });
  await press('No SMS came');
  await sees(/is left today/);
  expect(screen.queryByRole('button', { name: 'The seller agrees' }) !== null).toBe(offered);
  expect(screen.queryByText(NEEDS_CODE) === null).toBe(offered);
});

const account = { accountId: 'kept', holder: 'ADA EZE', bankName: 'GTBank', lastDigits: '6785' };
const ada: Regular = {
  phone: '+2348031234567',
  language: 'ig',
  saleCount: 3,
  lastSoldAt: '2027-01-04T09:00:00.000Z',
  account,
  lastMethod: 'transfer',
};
const cashOnly: Regular = { ...ada, phone: '+2347015550000', account: null, lastMethod: 'cash' };

function transferBin(): BinView {
  const bin = walkInOf('bin', { pet: 8 });
  return { ...bin, walkIn: bin.walkIn && { ...bin.walkIn, transfer: account } };
}

test('one tap on a regular brings their phone, language and account, and their sale offers no way round the code', async () => {
  const weighForTransfer = vi.fn(transferBin);
  await openWalkIn('', { regulars: () => [cashOnly, ada], weighForTransfer }, { get: transferBin });
  await press('0803 123 4567 ADA EZE');
  await sees('GTBank account ending 6785');
  await weigh('PET bottles', '8');
  await press('Send the code');
  await screen.findByRole('button', { name: 'Confirm the transfer' });
  expect(weighForTransfer).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ kind: 'kept', accountId: 'kept', phone: '0803 123 4567', language: 'ig' }),
  );
  await sees('Hand over no cash for this sale.');
  expect(screen.queryByRole('button', { name: 'No SMS came' })).toBeNull();
});

test("a regular's account goes with their phone, and a typed one shows its holder", async () => {
  const weighForTransfer = vi.fn(transferBin);
  await openWalkIn('', { regulars: () => [cashOnly, ada], weighForTransfer }, { get: transferBin });
  await screen.findByRole('button', { name: '0701 555 0000 Sales: 3' });
  await fill({ [PHONE]: '4567' });
  expect(screen.queryByRole('button', { name: /^0701/ })).toBeNull();
  await press('0803 123 4567 ADA EZE');
  await fill({ [PHONE]: '08099990000' });
  expect(screen.queryByText('ADA EZE')).toBeNull();
  await fill({ 'Search for your bank': 'zenith', 'Account number': '0123456789' });
  await sees('NGOZI OBI');
  await weigh('PET bottles', '8');
  await press('Send the code');
  await expect.poll(address).toBe('/dashboard/walk_in/bin');
  expect(weighForTransfer).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ kind: 'typed', bank: 'Zenith Bank', accountNumber: '0123456789' }),
  );
});

test('a transfer that is too small or too large is explained before it is sent', async () => {
  await openWalkIn('', { regulars: () => [ada] });
  await press('0803 123 4567 ADA EZE');
  await weigh('PET bottles', '0.3');
  await sees('Transfers start at ₦100.00. Pay this seller in cash.');
  await weigh('Change the weight of PET bottles', '13');
  await sees(/^Your limit leaves ₦3,000.00 for transfers/);
  await userEvent.click(screen.getByRole('radio', { name: 'Cash' }));
  expect(screen.queryByText(/^Your limit leaves/)).toBeNull();
  expect(await total()).toHaveTextContent('₦3,250.00');
});
