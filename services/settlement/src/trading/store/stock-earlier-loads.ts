import { load as loadSchema, sale as saleSchema } from '@tunlo/contracts/cart/sale';
import { ledgerEntry } from '@tunlo/contracts/settlement/records';
import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Connection } from 'mongoose';
import { balanceKobo } from '../../domain/ledger.ts';
import { type Intake, newIntake, restate } from '../domain/intake.ts';
import { lotId } from '../domain/lots.ts';
import { movementId, totalsOf } from '../domain/movement.ts';
import { emptyHolding, type Holding, holdingId, totalOf } from '../domain/stock.ts';

type Row = { _id: string };
type Identified = { id: string };

const FILLED = ['stock', 'stock_lots', 'stock_movements', 'stock_totals', 'stock_intakes'] as const;

async function insert(
  db: Connection,
  name: (typeof FILLED)[number],
  records: Iterable<Identified>,
): Promise<void> {
  const rows = [...records].map(({ id: _id, ...fields }) => ({ _id, ...fields }));
  if (rows.length > 0) await db.collection<Row>(name).insertMany(rows);
}

/** Only the dues say which sales came in a load. Each is valued as the ledger has it. */
async function* earlierIntakes(db: Connection): AsyncGenerator<Intake & { staffId?: string }> {
  const loads = db
    .collection('dues')
    .aggregate<Row & { binIds: string[] }>(
      [
        { $match: { loadId: { $type: 'string' } } },
        { $group: { _id: '$loadId', binIds: { $addToSet: '$binId' } } },
      ],
      { allowDiskUse: true },
    );
  for await (const { _id, binIds } of loads) {
    const [row, sales, entries] = await Promise.all([
      db.collection<Row>('loads').findOne({ _id }),
      db
        .collection<Row>('sales')
        .find({ _id: { $in: binIds } })
        .toArray(),
      db
        .collection<Row>('entries')
        .find({ binId: { $in: binIds, $type: 'string' } })
        .toArray(),
    ]);
    const load = loadSchema.parse({ ...row, id: _id });
    const bookedKobo = balanceKobo(
      entries.map((entry) => ledgerEntry.parse({ ...entry, id: entry._id })),
      'goodsReceived',
    );
    const intake = restate(newIntake(load), load, saleSchema.array().parse(sales), bookedKobo);
    yield { ...intake, ...(load.receiverId && { staffId: load.receiverId }) };
  }
}

/**
 * Puts all that was received before there was stock into the first depot, on the days that it came. It writes no
 * ledger entry. The release before would receive goods and stock none.
 */
export const stockEarlierLoads: Migration = {
  onlyAdds: false,
  async run(db: Connection): Promise<void> {
    for (const name of FILLED) await db.collection(name).deleteMany({});
    const holdings = new Map<string, Holding>();
    const totals = new Map<string, ReturnType<typeof totalsOf>[number]>();
    for await (const { staffId, ...intake } of earlierIntakes(db)) {
      const { id: loadId, depotId, receivedAt: since } = intake;
      const cause = { kind: 'receipt', at: since, sourceId: loadId, ...(staffId && { staffId }) } as const;
      const movements = intake.lines
        .filter(({ weightGrams, valueKobo }) => weightGrams > 0 || valueKobo > 0)
        .map(({ productId, names, weightGrams, valueKobo }) => {
          const id = movementId(cause, productId);
          return { id, ...cause, depotId, productId, names, weightGrams, valueKobo };
        });
      for (const movement of movements) {
        const empty = emptyHolding(depotId, movement.productId, movement.names);
        const held = holdings.get(empty.id) ?? empty;
        holdings.set(held.id, { ...held, ...totalOf([held, movement]), isOpening: true });
        for (const total of totalsOf(movement)) {
          const sum = totals.get(total.id);
          totals.set(total.id, sum ? { ...sum, ...totalOf([sum, total]) } : total);
        }
      }
      const lots = movements
        .filter(({ weightGrams }) => weightGrams > 0)
        .map(({ productId, weightGrams }) => {
          const id = lotId(holdingId(depotId, productId), { since, loadId });
          return { id, loadId, since, weightGrams };
        });
      await Promise.all([
        insert(db, 'stock_intakes', [intake]),
        insert(db, 'stock_movements', movements),
        insert(db, 'stock_lots', lots),
      ]);
    }
    await insert(db, 'stock', holdings.values());
    await insert(db, 'stock_totals', totals.values());
  },
};
