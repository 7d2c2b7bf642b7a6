import { catalogueApi } from '@tunlo/contracts/catalogue/api';
import { checked, publicProcedure, router } from './base.ts';

/** Enough for a chart of 90 days, even of a price that is set daily. */
const RECENT_PRICES = 100;

export const catalogueRouter = router({
  /** Everything that can be sold today. The catalogue is bounded, and phones keep and search it whole. */
  list: publicProcedure.query(async ({ ctx }) => (await ctx.edge.catalogue.read()).active),

  /** Newest first. */
  recentPrices: publicProcedure
    .input(checked(catalogueApi.priceHistory.input.pick({ productId: true, state: true })))
    .query(async ({ ctx, input }) => {
      const { items } = await ctx.services.catalogue.priceHistory({ ...input, limit: RECENT_PRICES });
      return items;
    }),
});
