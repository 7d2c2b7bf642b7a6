import { soldMaterials } from '@tunlo/contracts/cart/materials';
import { countedProfitKobo, keptKobo, receivedKobo, type Standing } from '@tunlo/contracts/cart/money';
import type { DaySummary, MaterialTotal, WaybillStatus, WaybillView } from '@tunlo/contracts/cart/papers';
import type { SaleLine } from '@tunlo/contracts/cart/sale';
import { instant } from '@tunlo/contracts/event-fields';
import { sumOf } from '@tunlo/units/money';
import * as z from 'zod';
import type { SoldBin } from './bin.ts';
import { moneyOf, type Payments } from './money.ts';

/** Nothing in it ever changes. What became of its sales is read from their bins. */
export const waybillSchema = z.object({
  id: z.string(),
  number: z.string(),
  agentId: z.string(),
  binIds: z.array(z.string()),
  issuedAt: instant,
});
export type Waybill = z.infer<typeof waybillSchema>;

const isVoided = (bin: SoldBin): boolean => bin.status === 'voided';
const stands = (bin: SoldBin): boolean => !isVoided(bin);
const isForCash = (bin: SoldBin): boolean => bin.sale.payment.method === 'cash';
const koboOf = (bins: readonly SoldBin[]): number => sumOf(bins, (bin: SoldBin) => bin.sale.totalKobo);

function goodsOf(bins: readonly SoldBin[]): { materials: MaterialTotal[]; weightGrams: number } {
  const materials = soldMaterials(bins.flatMap((bin: SoldBin): SaleLine[] => bin.sale.lines))
    .map(
      ({ productId, names, soldGrams, soldKobo }): MaterialTotal => ({
        productId,
        names,
        soldGrams,
        soldKobo,
      }),
    )
    .sort((a: MaterialTotal, b: MaterialTotal): number => b.soldGrams - a.soldGrams);
  return { materials, weightGrams: sumOf(bins, (bin: SoldBin) => bin.sale.weightGrams) };
}

function cashOf(bins: readonly SoldBin[], payments: Payments): DaySummary['cash'] {
  const totalKobo = sumOf(bins, (bin: SoldBin) => receivedKobo(moneyOf(bin, payments).seller));
  const missingKobo = koboOf(bins) - totalKobo;
  return { count: bins.length, totalKobo, ...(missingKobo > 0 && { missingKobo }) };
}

function transfersOf(bins: readonly SoldBin[], payments: Payments): DaySummary['transfers'] {
  const money = bins.map((bin: SoldBin): Standing => moneyOf(bin, payments).seller);
  return {
    count: bins.length,
    totalKobo: koboOf(bins),
    paidKobo: sumOf(money, ({ paidKobo }: Standing) => paidKobo),
    owedKobo: sumOf(money, ({ owedKobo }: Standing) => owedKobo),
    stoppedKobo: koboOf(bins) - sumOf(money, keptKobo),
  };
}

export function summariseDay(day: string, bins: readonly SoldBin[], payments: Payments): DaySummary {
  const [standing, voided] = [bins.filter(stands), bins.filter(isVoided)];
  return {
    day,
    count: standing.length,
    ...goodsOf(standing),
    totalKobo: koboOf(standing),
    profitKobo: sumOf(bins, (bin: SoldBin) => countedProfitKobo(moneyOf(bin, payments))),
    cash: cashOf(standing.filter(isForCash), payments),
    transfers: transfersOf(
      standing.filter((bin: SoldBin) => !isForCash(bin)),
      payments,
    ),
    voided: { count: voided.length, cashKobo: cashOf(voided.filter(isForCash), payments).totalKobo },
  };
}

function statusOf(standing: readonly SoldBin[]): WaybillStatus {
  if (standing.length === 0) return 'voided';
  const received = standing.filter((bin: SoldBin) => bin.status === 'received').length;
  if (received === 0) return 'onItsWay';
  return received < standing.length ? 'partReceived' : 'received';
}

export function waybillViewOf(
  { id, number, issuedAt, agentId }: Waybill,
  bins: readonly SoldBin[],
  agent: { name: string; place: WaybillView['place'] } | null,
): WaybillView {
  const standing = bins.filter(stands);
  return {
    id,
    number,
    issuedAt,
    agentId,
    agentName: agent?.name ?? null,
    place: agent?.place ?? null,
    status: statusOf(standing),
    sales: bins.map(({ id, sale, status }: SoldBin) => ({ binId: id, number: sale.number, status })),
    ...goodsOf(standing),
    loadIds: [
      ...new Set(bins.flatMap((bin: SoldBin) => (bin.status === 'received' ? bin.receipt.loadId : []))),
    ],
  };
}
