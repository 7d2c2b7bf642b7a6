import type { GivenRating, StockLine } from '@tunlo/contracts/agent/views';
import { direct } from '@tunlo/service-kit/store/direct';
import { type Connection, Schema } from 'mongoose';
import type { Purchase, Stage } from '../domain/purchase.ts';

type Row = Omit<Purchase, 'id'> & { _id: string };

export type Purchases = {
  get(binId: string): Promise<Purchase | null>;
  byId(binIds: readonly string[]): Promise<Map<string, Purchase>>;
  save(purchases: readonly Purchase[]): Promise<void>;
  /** Of those sales or, with no ids, of the seller's latest. */
  ratingsBy(sellerId: string, binIds?: readonly string[]): Promise<GivenRating[]>;
  /** Each agent's unreceived goods by material, heaviest first. */
  stockOf(agentIds: readonly string[]): Promise<(agentId: string) => StockLine[]>;
  forgetSeller(sellerId: string): Promise<void>;
};

/** A rating a day for 27 years. */
const MOST_RATINGS = 10_000;

const schema = new Schema<Row>(
  {
    _id: String,
    agentId: String,
    sellerId: String,
    stage: String,
    soldAt: String,
    lines: Schema.Types.Mixed,
    stars: Number,
  },
  { versionKey: false },
)
  .index({ agentId: 1, stage: 1 })
  .index({ sellerId: 1, _id: -1 });

function gramsAt(stage: Stage): { $sum: object } {
  return { $sum: { $cond: [{ $eq: ['$stage', stage] }, '$lines.weightGrams', 0] } };
}

export function openPurchases(db: Connection): Purchases {
  const rows = db.model('purchases', schema);
  const whole = direct<Row>(rows);

  async function byId(binIds: readonly string[]): Promise<Map<string, Purchase>> {
    return new Map((await whole.byIds(binIds)).map(({ _id, ...row }) => [_id, { id: _id, ...row }]));
  }

  async function stockOf(agentIds: readonly string[]): Promise<(agentId: string) => StockLine[]> {
    const found = await rows.aggregate<
      Omit<StockLine, 'productId'> & { _id: { agentId: string; productId: string } }
    >([
      { $match: { agentId: { $in: agentIds }, stage: { $in: ['sold', 'delivered'] } } },
      { $unwind: '$lines' },
      {
        $group: {
          _id: { agentId: '$agentId', productId: '$lines.productId' },
          names: { $last: '$lines.names' },
          inStoreGrams: gramsAt('sold'),
          deliveredGrams: gramsAt('delivered'),
          worthKobo: { $sum: '$lines.amountKobo' },
        },
      },
      { $sort: { inStoreGrams: -1, deliveredGrams: -1, _id: 1 } },
    ]);
    return (agentId: string): StockLine[] =>
      found
        .filter(({ _id }) => _id.agentId === agentId)
        .map(({ _id, ...line }) => ({ productId: _id.productId, ...line }));
  }

  return {
    stockOf,
    byId,
    get: async (binId: string): Promise<Purchase | null> => (await byId([binId])).get(binId) ?? null,
    save: (purchases: readonly Purchase[]): Promise<void> =>
      whole.save(purchases.map(({ id, ...purchase }) => ({ _id: id, ...purchase }))),
    async ratingsBy(sellerId: string, binIds?: readonly string[]): Promise<GivenRating[]> {
      const found = await rows
        .find(
          { sellerId, stars: { $ne: null }, ...(binIds && { _id: { $in: binIds } }) },
          { agentId: 1, stars: 1 },
        )
        .sort({ _id: -1 })
        .limit(MOST_RATINGS)
        .lean<{ _id: string; agentId: string; stars: number }[]>();
      return found.map(({ _id, agentId, stars }) => ({ binId: _id, agentId, stars }));
    },
    async forgetSeller(sellerId: string): Promise<void> {
      await rows.updateMany({ sellerId }, { sellerId: null });
    },
  };
}
