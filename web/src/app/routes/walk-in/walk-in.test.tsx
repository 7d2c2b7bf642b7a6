import { screen, waitFor } from '@testing-library/dom';
import type { BinView, WalkInView } from '@tunlo/contracts/cart/views';
import { expect, test, vi } from 'vitest';
import { musa, waitingBinOf } from '../../testing/data.fixtures.ts';
import { type FakeApi, refusal } from '../../testing/fake-link.fixtures.ts';
import { address, fill, open, press, sees } from '../../testing/open.fixtures.tsx';

const PHONE = "Seller's phone number";
const terms = () => ({ noCodeLimitKobo: 500_000 });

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

test('an SMS that has not left is not called sent, and a lock-out discards the sale', async () => {
  let bin = walkInOf('bin', { pet: 8 }, 'unsent');
  const discard = vi.fn(() => null);
  function sell(): never {
    bin = walkInOf('bin', { pet: 8 }, 'lockedOut');
    throw refusal(429, { code: 'cart.codeTriesSpent' });
  }
  await openWalkIn('/bin', { sell, discard }, { get: () => bin });
  await sees(/^The SMS to 0803 123 4567 is not sent yet/);
  expect(screen.queryByText(/^We sent/)).toBeNull();

  await fill({ "Seller's code": '000000' });
  await press('Confirm and pay cash');
  expect(await screen.findByLabelText(PHONE)).toHaveValue('0803 123 4567');
  await sees(/^Too many wrong codes, so that sale is discarded/);
  expect(await total()).toHaveTextContent('8 kg');
  expect(discard).toHaveBeenCalledWith(expect.objectContaining({ binId: 'bin' }));
});
