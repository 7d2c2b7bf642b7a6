import { WalkInTransferChanged, WalkInTransferOffered } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import { WalkInCodeSent } from '@tunlo/contracts/notification/events';
import { newId } from '@tunlo/service-kit/ids';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, expect, test } from 'vitest';
import { startBench } from './notification.fixtures.ts';
import { CONFIRM_AFTER_MS } from './sending/confirm-payments.ts';

const { world, service, stranger, texts, later, stop } = await startBench();
afterAll(stop);

const FAILED =
  'Tunlo: Your transfer of NGN 2,050.00 failed. To use another account, join with this phone and receipt K7M2-9QXD at tunlo.example/claim';
const PAID = 'Tunlo: NGN 2,050.00 was paid to GTBank 6785 for sale K7M2-9QXD.';

type Step = DataOf<typeof WalkInTransferChanged>['step'];

function newWalkIn() {
  const { phone } = stranger();
  const account = { bankName: 'GTBank', lastDigits: '6785' };
  const sale = {
    binId: newId(),
    agentId: newId(),
    sealedPhone: world.sealer.seal(String(phone)),
    language: 'en',
    weightGrams: 8200,
    account,
  } as const;
  let version = 0;
  async function change(step: Step, more = {}) {
    const due = {
      id: sale.binId,
      version: ++version,
      hasComeBack: false,
      willBeRetried: step === 'failed',
      ...more,
    };
    await world.publish(WalkInTransferChanged, {
      ...sale,
      number: 'K7M2-9QXD',
      amountKobo: 2050_00,
      step,
      ...(step !== 'sold' && { due }),
    });
    await later(0);
  }
  return { phone, sale, change };
}

test('a walk-in is texted the account with the code, then the receipt, one failure of several, and the payment', async () => {
  const { phone, sale, change } = newWalkIn();
  const expiresAt = addMs(world.clock.now(), 30 * MINUTE_MS);
  const account = { ...sale.account, sealedHolder: world.sealer.seal('ADA EZE') };
  const offer = {
    lines: [{ names: { en: 'PET' }, weightGrams: 8200 }],
    totalKobo: 2050_00,
    sealedCode: world.sealer.seal('012345'),
  };
  await world.publish(WalkInTransferOffered, { ...sale, ...offer, account, expiresAt });
  await expect.poll(() => service.emitted(WalkInCodeSent)).toEqual([{ binId: sale.binId, expiresAt }]);
  for (const step of ['sold', 'failed', 'failed', 'failed', 'paid'] as const) await change(step);
  expect(await texts({ phone })).toEqual([
    'Tunlo: PET 8.2 kg. NGN 2,050.00 to ADA EZE, GTBank 6785. If you agree, give the agent code 012345.',
    'Tunlo: You sold 8.2 kg. We are sending NGN 2,050.00 to GTBank 6785. Receipt K7M2-9QXD. Keep this SMS.',
    FAILED,
    PAID,
  ]);
});

test('money that keeps coming back is called paid only once that lasts, and the last failure is always told', async () => {
  const { phone, change } = newWalkIn();
  const hasComeBack = true;
  await change('paid');
  for (const step of ['failed', 'paid', 'failed'] as const) await change(step, { hasComeBack });
  await later(CONFIRM_AFTER_MS);
  expect(await texts({ phone })).toEqual([PAID, FAILED]);
  await change('paid', { hasComeBack });
  await later(CONFIRM_AFTER_MS);
  await change('failed', { hasComeBack, willBeRetried: false });
  expect(await texts({ phone })).toEqual([PAID, FAILED, PAID, FAILED]);
});
