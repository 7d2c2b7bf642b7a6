import { priceIn } from '@tunlo/contracts/catalogue/prices';
import type { PricePoint } from '@tunlo/contracts/catalogue/product';
import { pricePoint, productSchema } from '@tunlo/contracts/catalogue/product-schema';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { State } from '@tunlo/nigeria/states';
import { type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import type { Revision } from '../domain/product.ts';

/** `version` is the product's when it took this price. It orders prices even where clocks disagree. */
const schema = pricePoint.extend({
  productId: z.string(),
  version: z.int(),
  statePrices: productSchema.shape.statePrices,
  /** The states whose own price began, changed or ended here. */
  changedIn: z.array(z.string()).optional(),
  /** The general price stayed as it was. */
  statesOnly: z.literal(true).optional(),
});
type Row = z.infer<typeof schema>;

type HistoryRequest = PageRequest & { state?: State };

export type Prices = {
  record(revisions: readonly Revision[]): Promise<void>;
  history(productId: string, request: HistoryRequest): Promise<Page<PricePoint>>;
};

function rowOf({ product, repricing }: Revision): Row[] {
  if (!repricing) return [];
  const { id: productId, version, koboPerKg, statePrices } = product;
  const { at, general, states } = repricing;
  const byState = { ...(statePrices && { statePrices }), ...(states.length > 0 && { changedIn: states }) };
  return [{ productId, version, koboPerKg, at, ...byState, ...(!general && { statesOnly: true }) }];
}

/** A state follows the general price while it has none of its own. */
function changesIn(state: State | undefined): Filter {
  const general = { statesOnly: { $ne: true } };
  if (!state) return general;
  return { $or: [{ changedIn: state }, { ...general, [`statePrices.${state}`]: { $exists: false } }] };
}

export function openPrices(db: Connection): Prices {
  const rows = openCollection(db, {
    name: 'prices',
    schema,
    toRow: (row) => ({ ...row }),
    indexes: [[{ productId: 1, version: -1 }, { unique: true }]],
  });
  return {
    record: (revisions) => rows.insert(revisions.flatMap(rowOf)),
    async history(productId: string, { state, cursor, limit }: HistoryRequest): Promise<Page<PricePoint>> {
      const before = Number(cursor || Number.MAX_SAFE_INTEGER);
      if (!Number.isSafeInteger(before)) throw refuseCommonly('malformed').at('cursor');
      const found = await rows.find(
        { productId, version: { $lt: before }, ...changesIn(state) },
        { sort: { version: -1 }, limit: limit + 1 },
      );
      const page = pageOf(found, limit, ({ version }: Row): string => String(version));
      return mapPage(page, (row: Row): PricePoint => ({ at: row.at, koboPerKg: priceIn(row, state) }));
    },
  };
}
