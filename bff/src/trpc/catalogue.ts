import { id } from '@tunlo/contracts/fields';
import * as z from 'zod';
import { checked, publicProcedure, router } from './base.ts';

/** Enough for a chart of 90 days, even of a price that is set daily. */
const RECENT_PRICES = 100;

export const catalogueRouter = router({
  /** Everything that can be sold today. The catalogue is bounded, and phones keep and search it whole. */
  list: publicProcedure.query(async ({ ctx }) => (await ctx.edge.catalogue.read()).active),

  /** Newest first. */
  recentPrices: publicProcedure.input(checked(z.object({ productId: id }))).query(async ({ ctx, input }) => {
    const { items } = await ctx.services.catalogue.priceHistory({ ...input, limit: RECENT_PRICES });
    return items;
  }),
});
