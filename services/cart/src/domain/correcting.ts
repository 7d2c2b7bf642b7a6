import { LoadCorrected } from '@tunlo/contracts/cart/events';
import type { Material } from '@tunlo/contracts/cart/materials';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { type Load, revisionOf, type Sale } from '@tunlo/contracts/cart/sale';
import { type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import { sumOf } from '@tunlo/units/money';
import type { BinIn } from './bin.ts';
import { type BinContext, userIdOf } from './context.ts';
import { audit, timelineEntry } from './decision.ts';
import { apportion, hasWeights, missingStorageKobo, type Weighed, weighMaterials } from './shortfall.ts';
import { isPartyTo } from './transitions.ts';

type Received = BinIn<'received'>;
type Change = { before: Received; bin: Received };

export type Correction = { revision: number; materials: readonly Weighed[]; reason: string };

const gramsOf = (materials: readonly Material[]): number =>
  sumOf(materials, (material: Material): number => material.receivedGrams);

function withPart(before: Received, shortfallKobo: number, { now }: BinContext): Change[] {
  if (shortfallKobo === before.receipt.shortfallKobo) return [];
  const revision = before.revision + 1;
  const entry = { revision, at: now, by: 'operator', ...timelineEntry('receiptCorrected') } as const;
  const receipt = { ...before.receipt, shortfallKobo };
  const timeline = [...before.timeline, entry];
  return [{ before, bin: { ...before, version: before.version + 1, revision, timeline, receipt } }];
}

/** Whether more was received of any material. */
export function hasRisen(before: Load, after: Load): boolean {
  return after.materials.some(({ productId, receivedGrams }: Material): boolean =>
    before.materials.some(
      (was: Material): boolean => was.productId === productId && was.receivedGrams < receivedGrams,
    ),
  );
}

/** Null where the load has these weights already, as it does when the command is repeated. */
export function correctLoad(
  before: Load,
  bins: readonly Received[],
  { revision, materials: weighed, reason }: Correction,
  context: BinContext,
): { load: Load; changes: Change[]; events: DomainEvent[] } | null {
  const { actor, now } = context;
  if (bins.some((bin: Received): boolean => isPartyTo(bin, actor))) throw refuse('ownLoad');
  const sales = bins.map((bin: Received): Sale => bin.sale);
  const materials = weighMaterials(sales, weighed);
  if (hasWeights(before, weighed)) return null;
  if (revision !== revisionOf(before)) throw refuse('loadChanged');

  const { id, agentId } = before;
  const wasGrams = gramsOf(before.materials);
  const shortfallKobo = sumOf(materials, (material: Material): number => material.shortfallKobo);
  const corrections = [...(before.corrections ?? []), { at: now, wasGrams }];
  const load = {
    ...before,
    materials,
    shortfallKobo,
    missingStorageKobo: missingStorageKobo(sales, materials),
    corrections,
  };
  const parts = apportion(sales, materials);
  const weights = { wasGrams, weightGrams: gramsOf(materials) };
  const details = { agentId, ...weights, wasKobo: before.shortfallKobo, shortfallKobo, reason };
  return {
    load,
    changes: bins.flatMap((bin: Received): Change[] => withPart(bin, parts.get(bin.id) ?? 0, context)),
    events: [
      domainEvent(LoadCorrected, { load, parts: Object.fromEntries(parts), staffId: userIdOf(actor) }),
      ...audit(context, 'loadCorrected', { kind: 'load', id }, details),
    ],
  };
}
