import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { sumOf } from '@tunlo/units/money';
import * as z from 'zod';

/** A weight and where it came from: a load, or with no `loadId` a count. It keeps `since` when it is moved. */
export const portionSchema = z.object({
  loadId: z.string().nullable(),
  since: instant,
  weightGrams: wholeNumber,
});
export type Portion = z.infer<typeof portionSchema>;

/** What a holding has left from one source. A holding's lots add up to its weight, and their ids sort oldest first. */
export const lotSchema = portionSchema.extend({ id: z.string() });
export type Lot = z.infer<typeof lotSchema>;

export function lotId(holdingId: string, { since, loadId }: Omit<Portion, 'weightGrams'>): string {
  return `${holdingId}:${since}:${loadId ?? ''}`;
}

export const gramsOf = (items: readonly { weightGrams: number }[]): number =>
  sumOf(items, ({ weightGrams }) => weightGrams);

/** As much of each lot, in turn, as makes up the weight. */
export function drawOn<Each extends Portion>(lots: readonly Each[], weightGrams: number): Each[] {
  let wanted = weightGrams;
  return lots.flatMap((lot) => {
    const taken = Math.min(wanted, lot.weightGrams);
    wanted -= taken;
    return taken > 0 ? { ...lot, weightGrams: taken } : [];
  });
}

/** Gives back up to this weight of what was borrowed, the last first. */
export function giveBack(
  borrowed: readonly Portion[],
  weightGrams: number,
): { returned: Portion[]; kept: Portion[] } {
  const keptGrams = Math.max(0, gramsOf(borrowed) - weightGrams);
  return { returned: drawOn(borrowed.toReversed(), weightGrams), kept: drawOn(borrowed, keptGrams) };
}
