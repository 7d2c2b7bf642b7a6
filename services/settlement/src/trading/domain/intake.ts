import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { instant, names, wholeNumber } from '@tunlo/contracts/event-fields';
import type { Quantity } from '@tunlo/contracts/settlement/stock';
import { shareOf, sumOf } from '@tunlo/units/money';
import * as z from 'zod';
import { portionSchema } from './lots.ts';
import { NOTHING, split } from './stock.ts';

const intakeLine = z.object({
  productId: z.string(),
  names,
  /** Of the sales that are in. */
  soldGrams: wholeNumber,
  soldKobo: wholeNumber,
  /** What has been received of it, as last corrected. */
  weightGrams: wholeNumber,
  valueKobo: wholeNumber,
  /** What corrections could not take out of stock, as too little was left. */
  goneGrams: wholeNumber,
  /** Negative where they emptied a dearer stock, and so took out more. */
  goneKobo: z.int().default(0),
  /** What corrections took from other loads' lots, as this one's had been drawn on. */
  borrowed: z.array(portionSchema).default([]),
});
export type IntakeLine = z.infer<typeof intakeLine>;

/** How much of a load has been put in stock. Its id is the load's. */
export const intakeSchema = z.object({
  id: z.string(),
  depotId: z.string(),
  receivedAt: instant,
  binIds: z.array(z.string()),
  lines: z.array(intakeLine),
});
export type Intake = z.infer<typeof intakeSchema>;

export function newIntake({ id, depotId = FIRST_DEPOT_ID, receivedAt, materials }: Load): Intake {
  const empty = { ...NOTHING, soldGrams: 0, soldKobo: 0, goneGrams: 0, goneKobo: 0, borrowed: [] };
  const lines = materials.map(({ productId, names }) => ({ productId, names, ...empty }));
  return { id, depotId, receivedAt, binIds: [], lines };
}

/**
 * The intake once these sales are in too, and the ledger has added `bookedKobo` to the load. The ledger books bins, and
 * the scale weighs materials: so until the last bin is in, each material has its share of what has been booked. Then
 * it has exactly what was weighed, and what was paid for that.
 */
export function restate(intake: Intake, load: Load, sales: readonly Sale[], bookedKobo: number): Intake {
  const sold = sales.flatMap((sale) => sale.lines);
  const lines = intake.lines.map((line): IntakeLine => {
    const material = load.materials.find(({ productId }) => productId === line.productId);
    if (!material) throw new Error(`Load ${load.id} has lost its material ${line.productId}`);
    const own = sold.filter(({ productId }) => productId === line.productId);
    const soldGrams = line.soldGrams + sumOf(own, ({ weightGrams }) => weightGrams);
    const soldKobo = line.soldKobo + sumOf(own, ({ amountKobo }) => amountKobo);
    const arrivedKobo = material.soldKobo - material.shortfallKobo;
    return {
      ...line,
      soldGrams,
      soldKobo,
      weightGrams: shareOf(material.receivedGrams, soldGrams, material.soldGrams),
      valueKobo: soldKobo === 0 ? 0 : shareOf(arrivedKobo, soldKobo, material.soldKobo),
    };
  });
  const hasValue = lines.some(({ valueKobo }) => valueKobo > 0);
  const values = split(
    sumOf(intake.lines, ({ valueKobo }) => valueKobo) + bookedKobo,
    lines.map((line) => (hasValue ? line.valueKobo : line.soldKobo)),
  );
  return {
    ...intake,
    binIds: [...intake.binIds, ...sales.map(({ binId }) => binId)],
    lines: lines.map((line, index) => ({ ...line, valueKobo: values[index] ?? 0 })),
  };
}

/** What was received over what was sold. */
export function excessGrams({ weightGrams, soldGrams }: IntakeLine): number {
  return Math.max(0, weightGrams - soldGrams);
}

type Gone = Pick<IntakeLine, 'goneGrams' | 'goneKobo'>;

/**
 * How much of a change to a receipt the stock can take. The rest of its value is a cost of goods. A rise first makes
 * up for what an earlier fall could not take, so that a slip and its mending leave weight and value as they were.
 */
export function absorb(held: Quantity, change: Quantity, { goneGrams, goneKobo }: Gone): Quantity & Gone {
  const repaidGrams = Math.min(Math.max(change.weightGrams, 0), goneGrams);
  const weightGrams = Math.max(change.weightGrams - repaidGrams, 0 - held.weightGrams);
  const repaidKobo = weightGrams > 0 ? Math.min(Math.max(change.valueKobo, 0), goneKobo) : 0;
  const dueKobo = repaidGrams > 0 && weightGrams === 0 ? 0 : change.valueKobo - repaidKobo;
  const isEmptied = held.weightGrams + weightGrams === 0;
  const valueKobo = Math.max(isEmptied ? -Infinity : dueKobo, 0 - held.valueKobo);
  return {
    weightGrams,
    valueKobo,
    goneGrams: goneGrams + weightGrams - change.weightGrams,
    goneKobo: goneKobo + valueKobo - change.valueKobo,
  };
}
