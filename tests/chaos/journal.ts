import type { DueKind } from '@tunlo/contracts/cart/sale';
import type { StockItem } from '@tunlo/contracts/settlement/stock';
import { sumOf } from '@tunlo/units/money';

export type Line = { productId: string; weightGrams: number; koboPerKg: number };

/** A sale that Tunlo acknowledged. The lines are as the agent weighed them, at the listed prices. */
export type Sale = {
  binId: string;
  number: string;
  sellerId: string;
  agentId: string;
  lines: Line[];
  cash: boolean;
  storageKoboPerKg: number;
};

export type Dispatch = { invoiceNumber: number; line: Line; vatBasisPoints: number; paidKobo: number };

/** The bins received into the run's depot, the difference that each count found, and what left. */
export type DepotJournal = { binIds: string[]; counts: StockItem[]; dispatches: Dispatch[] };

/** The run's own record. It holds what was asked and acknowledged, and never a sum that Tunlo worked out. */
export type Journal = {
  /** Each trader's bank account number, by their id. */
  accounts: Map<string, string>;
  sales: Sale[];
  /** The agent of each load that staff received. */
  loads: string[];
  depot: DepotJournal;
  /** Whatever else was acknowledged, in words. */
  errands: string[];
  /** The payloads published. */
  poisons: string[];
  /** Answers that no fault excuses: a refusal of something allowed, or an internal error. */
  surprises: string[];
  /** Calls that the client sent again by itself, and those that a person had to make again. */
  retries: number;
  retaps: number;
};

export type Owed = { binId: string; kind: DueKind; payeeId: string; amountKobo: number };

export function newJournal(): Journal {
  const lists = { sales: [], loads: [], errands: [], poisons: [], surprises: [] };
  const depot = { binIds: [], counts: [], dispatches: [] };
  return { ...lists, depot, accounts: new Map(), retries: 0, retaps: 0 };
}

/** Half up. Worked out here, so that a mistake in Tunlo's arithmetic is not made twice and missed. */
function koboFor(weightGrams: number, koboPerKg: number): number {
  return Math.floor((weightGrams * koboPerKg + 500) / 1000);
}

export const gramsOf = (sale: Sale): number => sumOf(sale.lines, (line) => line.weightGrams);

export function totalKoboOf(sale: Sale): number {
  return sumOf(sale.lines, (line) => koboFor(line.weightGrams, line.koboPerKg));
}

export const profitKoboOf = (sale: Sale): number => koboFor(gramsOf(sale), sale.storageKoboPerKg);

export function invoicedKobo({ line, vatBasisPoints }: Dispatch): number {
  const netKobo = koboFor(line.weightGrams, line.koboPerKg);
  return netKobo + Math.floor((netKobo * vatBasisPoints + 5000) / 10_000);
}

/** What a sale comes to owe once its goods are received. */
export function owedFor(sale: Sale): Owed[] {
  const { binId, sellerId, agentId } = sale;
  const payee = sale.cash
    ? ({ kind: 'cashAdvance', payeeId: agentId } as const)
    : ({ kind: 'sale', payeeId: sellerId } as const);
  return [
    { binId, ...payee, amountKobo: totalKoboOf(sale) },
    { binId, kind: 'profit', payeeId: agentId, amountKobo: profitKoboOf(sale) },
  ];
}
