import { randomUUID } from 'node:crypto';
import type { BinSnapshot, DisputeSnapshot } from '@tunlo/contracts/cart/events';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import type { DueSnapshot } from '@tunlo/contracts/settlement/events';

export const AT = '2027-01-04T09:00:00.000Z';

export function binOf(sellerId: string, agentId: string, changes: Partial<BinSnapshot> = {}): BinSnapshot {
  return {
    id: randomUUID(),
    version: 1,
    submissionId: randomUUID(),
    seller: { kind: 'user', id: sellerId },
    agentId,
    weightGrams: 8200,
    totalKobo: 287_000,
    submittedAt: AT,
    ...changes,
  };
}

export function saleOf({ id, version: _, ...bin }: BinSnapshot, changes: Partial<Sale> = {}): Sale {
  return {
    ...bin,
    binId: id,
    number: 'K7M2-9QXD',
    place: { state: 'Lagos', lga: 'Ikeja' },
    lines: [],
    storageKoboPerKg: 2000,
    profitKobo: 16_400,
    payment: { method: 'transfer', accountId: 'account' },
    validatedAt: AT,
    soldAt: AT,
    ...changes,
  };
}

export function loadOf(
  agentId: string,
  binCount: number,
  receivedGrams: number,
  shortfallKobo: number,
): Load {
  const worth = { soldKobo: shortfallKobo + 1, shortfallKobo };
  const material = {
    productId: 'pet',
    names: { en: 'PET' },
    soldGrams: receivedGrams,
    receivedGrams,
    ...worth,
  };
  return { id: randomUUID(), agentId, binCount, materials: [material], receivedAt: AT, ...worth };
}

export function dueOf(changes: Partial<DueSnapshot> = {}): DueSnapshot {
  const binId = randomUUID();
  return {
    id: `${binId}:sale`,
    version: 1,
    binId,
    kind: 'sale',
    amountKobo: 287_000,
    status: 'paid',
    reason: null,
    paidAt: null,
    ...changes,
  };
}

export function disputeOf(more: Partial<DisputeSnapshot> = {}): DisputeSnapshot {
  const opened = {
    id: 'dispute',
    version: 1,
    kind: 'not_paid',
    openedBy: 'seller',
    sellerId: 'seller',
  } as const;
  return { ...opened, status: 'open', holdsUntil: null, round: 0, decision: null, ...more };
}
