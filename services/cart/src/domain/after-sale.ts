import { BinDelivered, BinVoided } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import { type Bin, deliveredAtOf, purchaseOf } from './bin.ts';
import { advance, announce, audit, happened, type Outcome, outcome, snapshotOf } from './outcome.ts';
import type { Scene } from './scene.ts';
import { isDone, requireOpen } from './transitions.ts';

export function deliver(bin: Bin, scene: Scene): Outcome {
  if (isDone(bin, 'deliver', scene)) return outcome(bin);
  requireOpen(bin, 'deliver', scene);
  const state = { status: 'delivered', ...purchaseOf(bin), deliveredAt: scene.now } as const;
  const delivered = advance(bin, 'deliver', scene, state, happened('delivered'));
  return outcome(delivered, announce(BinDelivered, { bin: snapshotOf(delivered), sale: bin.sale }));
}

export type Voiding = { reason: string; dues: DataOf<typeof BinVoided>['dues'] };

export function voidSale(bin: Bin, { reason, dues }: Voiding, scene: Scene): Outcome {
  if (isDone(bin, 'void', scene)) return outcome(bin);
  requireOpen(bin, 'void', scene);
  const { sale } = bin;
  const voiding = { at: scene.now, reason };
  const state = { status: 'voided', ...purchaseOf(bin), deliveredAt: deliveredAtOf(bin), voiding } as const;
  const voided = advance(bin, 'void', scene, state, happened('voided', undefined, { reason }));
  const details = { number: sale.number, totalKobo: sale.totalKobo, reason, ...dues };
  return outcome(
    voided,
    announce(BinVoided, { bin: snapshotOf(voided), sale, dues }),
    ...audit(scene, 'voided', { kind: 'bin', id: bin.id }, details),
  );
}
