import { BinDelivered, BinVoided } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { DueKind, Verdicts } from '@tunlo/contracts/cart/sale';
import { domainEvent } from '@tunlo/contracts/event';
import { type Bin, type BinIn, deliveredAtOf, purchaseOf } from './bin.ts';
import { type BinContext, userIdOf } from './context.ts';
import { advance, audit, type Decision, decision, snapshotOf, timelineEntry } from './decision.ts';
import { dueKindsOf } from './money.ts';
import { isDone, requireOpen } from './transitions.ts';

export function deliver(bin: Bin, context: BinContext): Decision {
  if (isDone(bin, 'deliver', context)) return decision(bin);
  requireOpen(bin, 'deliver', context);
  const state = { status: 'delivered', ...purchaseOf(bin), deliveredAt: context.now } as const;
  const delivered = advance(bin, 'deliver', context, state, timelineEntry('delivered'));
  return decision(delivered, domainEvent(BinDelivered, { bin: snapshotOf(delivered), sale: bin.sale }));
}

type Voiding = { reason: string; dues: Verdicts };

/** A verdict on a due that the sale does not have decides nothing. Format 1 did not keep the verdicts. */
function isRepeat({ sale, voiding }: BinIn<'voided'>, { reason, dues }: Voiding): boolean {
  const decided = voiding.dues ?? dues;
  const kinds = Object.values(dueKindsOf(sale)).flat();
  return reason === voiding.reason && kinds.every((kind: DueKind): boolean => dues[kind] === decided[kind]);
}

export function voidSale(bin: Bin, { reason, dues }: Voiding, context: BinContext): Decision {
  if (isDone(bin, 'void', context) && bin.status === 'voided') {
    if (isRepeat(bin, { reason, dues })) return decision(bin);
    throw refuse('voidedOtherwise', { reason: bin.voiding.reason });
  }
  requireOpen(bin, 'void', context);
  const { sale } = bin;
  const voiding = { at: context.now, reason, dues };
  const state = { status: 'voided', ...purchaseOf(bin), deliveredAt: deliveredAtOf(bin), voiding } as const;
  const voided = advance(bin, 'void', context, state, timelineEntry('voided', undefined, { reason }));
  const details = { agentId: sale.agentId, number: sale.number, totalKobo: sale.totalKobo, reason, ...dues };
  return decision(
    voided,
    domainEvent(BinVoided, { bin: snapshotOf(voided), sale, dues, staffId: userIdOf(context.actor) }),
    ...audit(context, 'voided', { kind: 'bin', id: bin.id }, details),
  );
}
