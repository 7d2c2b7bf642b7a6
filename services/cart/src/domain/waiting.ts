import { BinReminded } from '@tunlo/contracts/cart/events';
import { domainEvent } from '@tunlo/contracts/event';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { phrase } from '@tunlo/units/phrase';
import { addMs } from '@tunlo/units/time';
import { type Bin, type BinIn, type Validation, wakeAtOf } from './bin.ts';
import type { BinContext } from './context.ts';
import { type Decision, decision, snapshotOf } from './decision.ts';
import { sendBack } from './submitting.ts';

function chasing(bin: BinIn<'validated'>, chase: Validation['chase']): BinIn<'validated'> {
  return { ...bin, version: bin.version + 1, validation: { ...bin.validation, chase } };
}

function remindSeller(bin: BinIn<'validated'>, { now, terms }: BinContext): Decision {
  const reminded = chasing(bin, { whom: 'operator', at: addMs(now, terms.alertAfterMs) });
  return decision(reminded, domainEvent(BinReminded, { bin: snapshotOf(reminded) }));
}

function alertOperator(bin: BinIn<'validated'>): Decision {
  const { id: binId, submissionId, totalKobo } = snapshotOf(bin);
  const alert = phrase('cart.alert.unsold', { binId, totalKobo, validatedAt: bin.validation.at });
  return decision(chasing(bin, null), domainEvent(OperatorAlerted, { key: `unsold:${submissionId}`, alert }));
}

/** A bin that nobody validates expires. A validated one never does, since the agent may hold the goods. */
export function passTime(bin: Bin, context: BinContext): Decision {
  const wakeAt = wakeAtOf(bin);
  if (wakeAt === null || context.now < wakeAt) return decision(bin);
  if (bin.status !== 'validated') return sendBack(bin, 'expired', context);
  return bin.validation.chase?.whom === 'seller' ? remindSeller(bin, context) : alertOperator(bin);
}
