import { BinReceived } from '@tunlo/contracts/cart/events';
import type { Material } from '@tunlo/contracts/cart/materials';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import { sumOf } from '@tunlo/units/money';
import { type Bin, deliveredAtOf, purchaseOf } from './bin.ts';
import type { BinContext } from './context.ts';
import { advance, audit, type Decision, decision, snapshotOf, timelineEntry } from './decision.ts';
import { apportion, missingStorageKobo, type Weighed, weighMaterials } from './shortfall.ts';
import { type BinBefore, requireOpen, roleIn } from './transitions.ts';

type Arriving = BinBefore<'receive'>;
type Change = Decision & { before: Bin };

export type Receiving = { loadId: string; depotId?: string; materials?: readonly Weighed[] };

/** The load that these very bins came in, if they have all been received as one. */
export function earlierLoadId(bins: readonly Bin[]): string | null {
  const loadIds = new Set(bins.map((bin: Bin) => (bin.status === 'received' ? bin.receipt.loadId : null)));
  return loadIds.size === 1 ? ([...loadIds][0] ?? null) : null;
}

function arriving(bin: Bin, context: BinContext): Arriving {
  roleIn(bin, 'receive', context.actor);
  if (bin.status === 'received' || bin.status === 'voided') {
    throw refuse('notReceivable', { number: bin.sale.number });
  }
  requireOpen(bin, 'receive', context);
  return bin;
}

function loadOf(
  sales: readonly Sale[],
  { loadId, depotId, materials: weighed }: Receiving,
  { actor, now }: BinContext,
): Load {
  const [agentId, ...others] = new Set(sales.map((sale: Sale): string => sale.agentId));
  if (agentId === undefined || others.length > 0) throw refuse('mixedLoad');
  const materials = weighMaterials(sales, weighed);
  return {
    id: loadId,
    agentId,
    binCount: sales.length,
    materials,
    soldKobo: sumOf(materials, (material: Material): number => material.soldKobo),
    shortfallKobo: sumOf(materials, (material: Material): number => material.shortfallKobo),
    missingStorageKobo: missingStorageKobo(sales, materials),
    receivedAt: now,
    ...(depotId && { depotId }),
    ...(actor !== 'system' && { receiverId: actor.userId }),
  };
}

function receiveBin(bin: Arriving, load: Load, shortfallKobo: number, context: BinContext): Change {
  const receipt = { loadId: load.id, at: context.now, shortfallKobo };
  const state = { status: 'received', ...purchaseOf(bin), deliveredAt: deliveredAtOf(bin), receipt } as const;
  const received = advance(bin, 'receive', context, state, timelineEntry('received'));
  const data = { bin: snapshotOf(received), sale: bin.sale, load, shortfallKobo };
  return { before: bin, ...decision(received, domainEvent(BinReceived, data)) };
}

export function receiveLoad(
  bins: readonly Bin[],
  receiving: Receiving,
  context: BinContext,
): { load: Load; changes: Change[]; events: DomainEvent[] } {
  const arrivals = bins.map((bin: Bin): Arriving => arriving(bin, context));
  const sales = arrivals.map((bin: Arriving): Sale => bin.sale);
  const load = loadOf(sales, receiving, context);
  const parts = apportion(sales, load.materials);
  const { id, agentId, binCount, soldKobo, shortfallKobo } = load;
  return {
    load,
    changes: arrivals.map((bin: Arriving): Change => receiveBin(bin, load, parts.get(bin.id) ?? 0, context)),
    events: audit(context, 'received', { kind: 'load', id }, { agentId, binCount, soldKobo, shortfallKobo }),
  };
}
