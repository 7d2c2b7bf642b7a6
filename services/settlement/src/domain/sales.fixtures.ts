import { randomUUID } from 'node:crypto';
import { missingGrams } from '@tunlo/contracts/cart/materials';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { sumOf, worthKobo } from '@tunlo/units/money';

export const NOW = '2027-03-01T12:00:00.000Z';

export type SaleTerms = {
  sellerId?: string;
  agentId?: string;
  /** Left out, the sale is for cash. */
  accountId?: string;
  lines?: [productId: string, kg: number, nairaPerKg: number][];
  soldAt?: string;
};

export function aSale(terms: SaleTerms = {}): Sale {
  const { sellerId = 'seller', agentId = 'agent', accountId, soldAt = NOW } = terms;
  const lines = (terms.lines ?? [['pet', 10, 250]]).map(([productId, kg, nairaPerKg]) => {
    const weightGrams = Math.round(kg * 1000);
    const koboPerKg = nairaPerKg * 100;
    const amountKobo = worthKobo(weightGrams, koboPerKg);
    return {
      productId,
      names: { en: productId.toUpperCase() },
      category: 'household',
      weightGrams,
      koboPerKg,
      amountKobo,
    } as const;
  });
  const binId = randomUUID();
  const weightGrams = sumOf(lines, (line) => line.weightGrams);
  return {
    binId,
    number: binId.slice(0, 8),
    submissionId: binId,
    seller: { kind: 'user', id: sellerId },
    agentId,
    place: { state: 'Lagos', lga: 'Ikeja' },
    lines,
    weightGrams,
    totalKobo: sumOf(lines, (line) => line.amountKobo),
    storageKoboPerKg: 2000,
    profitKobo: worthKobo(weightGrams, 2000),
    payment: accountId ? { method: 'transfer', accountId } : { method: 'cash' },
    submittedAt: soldAt,
    validatedAt: soldAt,
    soldAt,
  };
}

export function eventOf(sale: Sale) {
  const { binId: id, submissionId, seller, agentId, weightGrams, totalKobo, submittedAt } = sale;
  return {
    sale,
    bin: { id, version: 1, submissionId, seller, agentId, weightGrams, totalKobo, submittedAt },
  };
}

export const missingKobo = (sale: Sale, missing: readonly string[]) =>
  sumOf(sale.lines, (line) => (missing.includes(line.productId) ? line.amountKobo : 0));

/** A load in which nothing arrived of the `missing` products, and all of the rest. */
export function aLoad(sales: readonly Sale[], missing: readonly string[] = [], receivedAt = NOW): Load {
  const lines = sales.flatMap((sale) => sale.lines);
  const materials = [...new Map(lines.map((line) => [line.productId, line.names]))].map(
    ([productId, names]) => {
      const sold = lines.filter((line) => line.productId === productId);
      const soldGrams = sumOf(sold, (line) => line.weightGrams);
      const soldKobo = sumOf(sold, (line) => line.amountKobo);
      const lost = missing.includes(productId);
      return {
        productId,
        names,
        soldGrams,
        soldKobo,
        receivedGrams: lost ? 0 : soldGrams,
        shortfallKobo: lost ? soldKobo : 0,
      };
    },
  );
  return {
    id: randomUUID(),
    agentId: sales[0]?.agentId ?? 'agent',
    binCount: sales.length,
    materials,
    soldKobo: sumOf(materials, (material) => material.soldKobo),
    shortfallKobo: sumOf(materials, (material) => material.shortfallKobo),
    missingStorageKobo: worthKobo(sumOf(materials, missingGrams), 2000),
    receivedAt,
  };
}
