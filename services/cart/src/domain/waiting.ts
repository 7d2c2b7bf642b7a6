import { BinReminded } from '@tunlo/contracts/cart/events';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { phrase } from '@tunlo/units/phrase';
import { addMs } from '@tunlo/units/time';
import { type Bin, type BinIn, type Validation, wakeAtOf } from './bin.ts';
import { announce, type Outcome, outcome, snapshotOf } from './outcome.ts';
import type { Scene } from './scene.ts';
import { sendBack } from './submitting.ts';

function chasing(bin: BinIn<'validated'>, chase: Validation['chase']): BinIn<'validated'> {
  return { ...bin, version: bin.version + 1, validation: { ...bin.validation, chase } };
}

function remindSeller(bin: BinIn<'validated'>, { now, terms }: Scene): Outcome {
  const reminded = chasing(bin, { whom: 'operator', at: addMs(now, terms.alertAfterMs) });
  return outcome(reminded, announce(BinReminded, { bin: snapshotOf(reminded) }));
}

function alertOperator(bin: BinIn<'validated'>): Outcome {
  const { id: binId, submissionId, totalKobo } = snapshotOf(bin);
  const alert = phrase('cart.alert.unsold', { binId, totalKobo, validatedAt: bin.validation.at });
  return outcome(chasing(bin, null), announce(OperatorAlerted, { key: `unsold:${submissionId}`, alert }));
}

/** A bin that nobody validates expires. A validated one never does, since the agent may hold the goods. */
export function passTime(bin: Bin, scene: Scene): Outcome {
  const wakeAt = wakeAtOf(bin);
  if (wakeAt === null || scene.now < wakeAt) return outcome(bin);
  if (bin.status !== 'validated') return sendBack(bin, 'expired', scene);
  return bin.validation.chase?.whom === 'seller' ? remindSeller(bin, scene) : alertOperator(bin);
}
