import { WALK_IN_PAYEE_PREFIX } from '@tunlo/contracts/settlement/due-facts';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const NAME = 'deductions';

/** A due that may have been cancelled or cut, under its id. Neither can be undone, so the note is never removed. */
const deduction = z.object({ id: z.string(), payeeId: z.string(), binId: z.string() });

/** Finds the few sales of a person's that their totals cannot take as agreed. */
export type Deductions = {
  note(due: z.infer<typeof deduction>): Promise<void>;
  binIdsOf(payeeId: string): Promise<string[]>;
  /** Makes the walk-ins' notes on these sales their claimant's. */
  handOver(binIds: readonly string[], userId: string): Promise<void>;
};

export function openDeductions(db: Connection): Deductions {
  const rows = openCollection(db, { name: NAME, schema: deduction, indexes: [[{ payeeId: 1, binId: 1 }]] });
  return {
    note: rows.save,
    async handOver(binIds: readonly string[], userId: string): Promise<void> {
      const ofWalkIns = { payeeId: { $regex: `^${WALK_IN_PAYEE_PREFIX}` }, binId: { $in: binIds } };
      await rows.model.updateMany(ofWalkIns, { payeeId: userId });
    },
    binIdsOf: (payeeId: string): Promise<string[]> =>
      rows.model.distinct('binId', { payeeId }).exec() as Promise<string[]>,
  };
}

export const noteEarlierDeductions: Migration = {
  onlyAdds: true,
  async run(db: Connection): Promise<void> {
    const agreedKobo = { $cond: [{ $eq: ['$kind', 'profit'] }, '$sale.profitKobo', '$sale.totalKobo'] };
    const payeeId = { $cond: [{ $eq: ['$kind', 'sale'] }, '$sale.sellerId', '$sale.agentId'] };
    await db
      .collection('dues')
      .aggregate([
        { $lookup: { from: 'bins', localField: 'binId', foreignField: '_id', as: 'sale' } },
        { $unwind: '$sale' },
        { $match: { $or: [{ status: 'cancelled' }, { $expr: { $lt: ['$amountKobo', agreedKobo] } }] } },
        { $project: { binId: 1, payeeId } },
        { $merge: NAME },
      ])
      .toArray();
  },
};
