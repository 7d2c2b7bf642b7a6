import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Connection } from 'mongoose';
import type { Due } from '../domain/due.ts';
import { type Figure, lostProfitKobo, profitChangeFigures, sumFigures } from '../domain/figures.ts';
import type { BookedSale } from './ledger.ts';

/** Counts the profit that was withheld, cancelled or paid on a void before the books kept a figure for it. */
export const countProfitChanges: Migration = {
  onlyAdds: true,
  async run(db: Connection): Promise<void> {
    const changed = db.collection('dues').aggregate<Due & { sale: BookedSale }>([
      { $match: { kind: 'profit' } },
      { $lookup: { from: 'sales', localField: 'binId', foreignField: '_id', as: 'sale' } },
      { $unwind: '$sale' },
      {
        $match: {
          $or: [{ status: 'cancelled' }, { withheldKobo: { $gt: 0 } }, { 'sale.stage': 'voided' }],
        },
      },
    ]);
    const changes: Figure[] = [];
    for await (const { sale, ...due } of changed) {
      const voidedKobo = sale.stage === 'voided' ? sale.profitKobo : 0;
      changes.push(...profitChangeFigures(sale, voidedKobo - lostProfitKobo(due)));
    }
    const figures = db.collection<Pick<Figure, 'kobo'> & { _id: string }>('figures');
    for (const { id: _id, kobo } of sumFigures(changes))
      await figures.updateOne({ _id }, { $set: { kobo } }, { upsert: true });
  },
};
