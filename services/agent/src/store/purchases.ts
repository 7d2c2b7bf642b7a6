import type { GivenRating, StockLine } from '@tunlo/contracts/agent/views';
import { allItems } from '@tunlo/contracts/page';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import { type Purchase, purchaseSchema, type Stage } from '../domain/purchase.ts';

export type Purchases = Pick<Collection<Purchase>, 'get' | 'saveChanges'> & {
  /** Of those sales or, with no ids, of the seller's latest. */
  ratingsBy(sellerId: string, binIds?: readonly string[]): Promise<GivenRating[]>;
  /** Each agent's unreceived goods by material, heaviest first. */
  stockOf(agentIds: readonly string[]): Promise<(agentId: string) => StockLine[]>;
  holdsGoodsOf(agentId: string, sellerId: string): Promise<boolean>;
  forgetSeller(sellerId: string): Promise<void>;
};

const UNRECEIVED: readonly Stage[] = ['sold', 'delivered'];

function gramsAt(stage: Stage): { $sum: object } {
  return { $sum: { $cond: [{ $eq: ['$stage', stage] }, '$lines.weightGrams', 0] } };
}

export function openPurchases(db: Connection): Purchases {
  const rows = openCollection(db, {
    name: 'purchases',
    schema: purchaseSchema,
    indexes: [[{ agentId: 1, stage: 1 }], [{ sellerId: 1, _id: -1 }]],
  });

  async function stockOf(agentIds: readonly string[]): Promise<(agentId: string) => StockLine[]> {
    const found = await rows.model.aggregate<
      Omit<StockLine, 'productId'> & { _id: { agentId: string; productId: string } }
    >([
      { $match: { agentId: { $in: agentIds }, stage: { $in: UNRECEIVED } } },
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
    get: rows.get,
    saveChanges: rows.saveChanges,
    async ratingsBy(sellerId: string, binIds?: readonly string[]): Promise<GivenRating[]> {
      const filter = { sellerId, stars: { $ne: null }, ...(binIds && { _id: { $in: binIds } }) };
      const rated = await allItems((request) => rows.page(filter, NEWEST_FIRST, request));
      return rated.flatMap(({ id, agentId, stars }) => (stars ? { binId: id, agentId, stars } : []));
    },
    holdsGoodsOf: async (agentId: string, sellerId: string): Promise<boolean> =>
      (await rows.findOne({ sellerId, agentId, stage: { $in: UNRECEIVED } })) !== null,
    async forgetSeller(sellerId: string): Promise<void> {
      await rows.model.updateMany({ sellerId }, { sellerId: null });
    },
  };
}
