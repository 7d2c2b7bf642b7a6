// The records and the arithmetic of the model in model.fixtures.ts.

export type Amount = { weightGrams: number; valueKobo: number };
export type Item = { productId: string; weightGrams: number };
export type PricedItem = Item & { koboPerKg: number };

export const FLOWS = ['received', 'dispatched', 'moved', 'counted'] as const;
export type Flow = (typeof FLOWS)[number];
export type Movement = Amount & { depotId: string; productId: string; flow: Flow; day: string };

/** One material of a load. */
export type Receipt = Amount & {
  depotId: string;
  productId: string;
  sold: Amount;
  /** What corrections found had already left. */
  goneGrams: number;
  /** What they took out of stock, and have not given back. */
  fallen: Amount;
  /** Its holding as it would be, had nothing been counted since. */
  came: Amount;
  /** The dispatches since that stand, and whatever else has disturbed it. */
  disturbances: Set<unknown>;
  isCounted: boolean;
  /** What counts since have booked, and the value of the corrections that they kept out of stock. */
  foundKobo: number;
  hasFound: boolean;
  keptOutKobo: number;
};

export type Invoice = {
  depotId: string;
  /** What left, until it is cancelled. */
  goods: (Item & Amount)[];
  isCounted: boolean;
  /** The receipts of its materials that came before it, and what the stock has not taken of their corrections since. */
  recosted: Map<Receipt, Amount>;
  buyerId: string;
  netLeftKobo: number;
  vatLeftKobo: number;
  balanceKobo: number;
};

/** Half up, in exact integers. */
export function part(amount: number, numerator: number, denominator: number): number {
  if (denominator === 0) return 0;
  return Number((2n * BigInt(amount) * BigInt(numerator) + BigInt(denominator)) / (2n * BigInt(denominator)));
}

export const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);

export const sum = (amounts: Amount[], sign = 1): Amount => ({
  weightGrams: total(amounts.map(({ weightGrams }) => sign * weightGrams)),
  valueKobo: total(amounts.map(({ valueKobo }) => sign * valueKobo)),
});

export const NONE: Amount = { weightGrams: 0, valueKobo: 0 };

export const less = (amount: Amount, other: Amount) => sum([amount, sum([other], -1)]);

export const worth = (amount: Amount, weightGrams: number) =>
  part(amount.valueKobo, weightGrams, amount.weightGrams);

export const paidFor = (sold: Amount, weightGrams: number) =>
  sold.valueKobo - part(sold.valueKobo, Math.max(0, sold.weightGrams - weightGrams), sold.weightGrams);
