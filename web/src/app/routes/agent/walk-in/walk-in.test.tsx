import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { BinView, WalkInView } from '@tunlo/contracts/cart/views';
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
  return open(`/dashboard/walk_in${path}`, { walkIn: { terms, ...walkIn }, buying }, { user: musa });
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
