import { instant, names } from '@tunlo/contracts/event-fields';
import { type Flow, type MovementKind, movementKinds } from '@tunlo/contracts/settlement/stock';
import { lagosDay, lagosMonth } from '@tunlo/units/time';
import * as z from 'zod';

const signed = { weightGrams: z.int(), valueKobo: z.int() };

/** One change to one holding. A load's bins add to the same one as they are booked. */
export const movementSchema = z.object({
  id: z.string(),
  at: instant,
  kind: z.enum(movementKinds),
  depotId: z.string(),
  productId: z.string(),
  names,
  ...signed,
  sourceId: z.string(),
  staffId: z.string().optional(),
  note: z.string().optional(),
  otherDepotId: z.string().optional(),
  invoiceNumber: z.int().optional(),
  isReturn: z.boolean().optional(),
});
export type Movement = z.infer<typeof movementSchema>;

/** Why stock moves: all of a movement but the goods. */
export type Cause = Omit<Movement, 'id' | 'depotId' | 'productId' | 'names' | keyof typeof signed>;

export function movementId({ sourceId, kind, at, isReturn }: Cause, productId: string): string {
  return `${sourceId}:${isReturn ? 'return' : kind}:${productId}:${at}`;
}

const flowOf: Record<MovementKind, Flow> = {
  receipt: 'received',
  correction: 'received',
  gone: 'counted',
  dispatch: 'dispatched',
  moveOut: 'moved',
  moveIn: 'moved',
  count: 'counted',
};

/** The sum of one flow of one holding, over a day or a month. */
export type FlowTotal = Pick<Movement, 'depotId' | 'productId' | keyof typeof signed> & { flow: Flow };

/** What a movement adds to the running totals, whose ids start `day:2027-01-31` or `month:2027-01`. */
export function totalsOf(movement: Movement): (FlowTotal & { id: string })[] {
  const { at, kind, depotId, productId, weightGrams, valueKobo } = movement;
  const flow = flowOf[kind];
  return [`day:${lagosDay(at)}`, `month:${lagosMonth(at)}`].map((period) => ({
    id: [period, depotId, productId, flow].join(':'),
    depotId,
    productId,
    flow,
    weightGrams,
    valueKobo,
  }));
}
