import * as z from 'zod';
import { categories } from '../catalogue/categories.ts';
import { instant, names, place, wholeNumber } from '../event-fields.ts';

/** A seller is a user, or someone who walked in to an agent with no account. */
export const seller = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('user'), id: z.string() }),
  z.object({ kind: z.literal('walkIn') }),
]);
export type Seller = z.infer<typeof seller>;

export const payment = z.discriminatedUnion('method', [
  z.object({ method: z.literal('transfer'), accountId: z.string() }),
  z.object({ method: z.literal('cash') }),
]);
export type Payment = z.infer<typeof payment>;

export const saleLine = z.object({
  productId: z.string(),
  names,
  category: z.enum(categories),
  weightGrams: wholeNumber,
  koboPerKg: wholeNumber,
  amountKobo: wholeNumber,
  /** A line with none has its sale's. */
  storageKoboPerKg: wholeNumber.optional(),
});
export type SaleLine = z.infer<typeof saleLine>;

/** A bin as it was frozen when it was sold. Nothing in it ever changes. */
export const sale = z.object({
  binId: z.string(),
  /** Short enough to read out over the phone. */
  number: z.string(),
  submissionId: z.string(),
  seller,
  agentId: z.string(),
  /** Where the agent was. */
  place,
  lines: z.array(saleLine),
  weightGrams: wholeNumber,
  totalKobo: wholeNumber,
  /** The default rate. A line's own may differ. */
  storageKoboPerKg: wholeNumber,
  profitKobo: wholeNumber,
  payment,
  submittedAt: instant,
  /** When the agent first validated it. */
  validatedAt: instant,
  soldAt: instant,
});
export type Sale = z.infer<typeof sale>;

/** What a sale can make the operator owe: the seller's transfer, the agent's profit, the cash they advanced. */
export const dueKinds = ['sale', 'profit', 'cashAdvance'] as const;
export type DueKind = (typeof dueKinds)[number];

/** Settlement keeps a due under this id, and cart looks for it there. */
export function dueId(binId: string, kind: DueKind): string {
  return `${binId}:${kind}`;
}

export function dueIdsOf(binId: string): string[] {
  return dueKinds.map((kind: DueKind): string => dueId(binId, kind));
}

/** The operator's decision on each due of a sale that they void. One that the sale does not have is ignored. */
export const verdicts = z.record(z.enum(dueKinds), z.enum(['pay', 'cancel']));
export type Verdicts = z.infer<typeof verdicts>;

/** An agent's bins that arrived together and were weighed by material. */
export const load = z.object({
  id: z.string(),
  agentId: z.string(),
  binCount: wholeNumber,
  materials: z.array(
    z.object({
      productId: z.string(),
      names,
      soldGrams: wholeNumber,
      receivedGrams: wholeNumber,
      soldKobo: wholeNumber,
      /** The worth of what is missing, at the prices paid. More of one material never makes up for another. */
      shortfallKobo: wholeNumber,
    }),
  ),
  soldKobo: wholeNumber,
  shortfallKobo: wholeNumber,
  /** The storage on the missing weight. Format 1 did not work it out. */
  missingStorageKobo: wholeNumber.optional(),
  receivedAt: instant,
  /** One from before there were depots went to the first. */
  depotId: z.string().optional(),
  /** The member of staff who weighed it. Format 1 did not keep them. */
  receiverId: z.string().optional(),
  /** Oldest first, each with what the whole load weighed before it. The weights above are the latest. */
  corrections: z.array(z.object({ at: instant, wasGrams: wholeNumber })).optional(),
});
export type Load = z.infer<typeof load>;

/** Of two snapshots of a load, the one with the higher revision is the later. */
export function revisionOf({ corrections = [] }: Load): number {
  return corrections.length;
}

/** Each bin's part of its load's shortfall, by bin id. The parts add up to the whole. */
export const shortfallParts = z.record(z.string(), wholeNumber);
export type ShortfallParts = z.infer<typeof shortfallParts>;
