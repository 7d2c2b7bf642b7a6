import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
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

/** As much of each lot, in turn, as makes up the weight. */
export function drawOn(lots: readonly Lot[], weightGrams: number): Lot[] {
  let wanted = weightGrams;
  return lots.flatMap((lot) => {
    const taken = Math.min(wanted, lot.weightGrams);
    wanted -= taken;
    return taken > 0 ? { ...lot, weightGrams: taken } : [];
  });
}
