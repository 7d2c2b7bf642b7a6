import { ledgerEntry } from '@tunlo/contracts/settlement/records';
import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Connection } from 'mongoose';
import { postingFigures } from '../domain/figures.ts';

/**
 * Totals the entries that were booked before the books kept totals by day and month, and changes none of them.
 * The release before would keep no such totals, and cannot read the accounts and kinds of trading.
 */
export const countPostings: Migration = {
  onlyAdds: false,
  async run(db: Connection): Promise<void> {
    const totals = new Map<string, number>();
    for await (const row of db.collection('entries').find()) {
      for (const { id, kobo = 0 } of postingFigures(ledgerEntry.parse({ ...row, id: row._id })))
        totals.set(id, (totals.get(id) ?? 0) + kobo);
    }
    const writes = [...totals].map(([_id, kobo]) => ({
      updateOne: { filter: { _id }, update: { $set: { kobo } }, upsert: true },
    }));
    if (writes.length > 0) await db.collection<{ _id: string; kobo: number }>('figures').bulkWrite(writes);
  },
};
