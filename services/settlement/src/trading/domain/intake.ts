import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { instant, names, wholeNumber } from '@tunlo/contracts/event-fields';
import { shareOf, sumOf } from '@tunlo/units/money';
import * as z from 'zod';
import { portionSchema } from './lots.ts';
import { type Goods, NOTHING, negated, split, totalOf } from './stock.ts';

const quantity = z.object({ weightGrams: z.int(), valueKobo: z.int() }).default(NOTHING);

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
  /** What they did take out, and have not given back. */
  fallen: quantity,
  /** What they changed and the stock did not take, as a count had set the weight since. Negative for a fall. */
  counted: quantity,
  /** What counts have drawn on this load. */
  lostGrams: wholeNumber.default(0),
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
  /** Corrections that are not in stock, as they wait for approval or were refused. */
  waiting: z.object({ approvalId: z.string(), bookedKobo: z.int() }).nullable().default(null),
});
export type Intake = z.infer<typeof intakeSchema>;

export function newIntake({ id, depotId = FIRST_DEPOT_ID, receivedAt, materials }: Load): Intake {
  const empty = { ...NOTHING, soldGrams: 0, soldKobo: 0, goneGrams: 0, borrowed: [] };
  const lines = materials.map(({ productId, names }) => intakeLine.parse({ productId, names, ...empty }));
  return { id, depotId, receivedAt, binIds: [], lines, waiting: null };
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

/** What was received over what was sold came at no cost. */
const excessGrams = ({ weightGrams, soldGrams }: IntakeLine): number => Math.max(0, weightGrams - soldGrams);

export function changeBetween(was: IntakeLine, line: IntakeLine): Goods {
  return { ...totalOf([line, negated(was)]), freeGrams: excessGrams(line) - excessGrams(was) };
}
