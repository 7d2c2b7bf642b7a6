import { papersApi } from '@tunlo/contracts/cart/papers-api';
import { checked, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

/** A load's papers, which its agent and staff both read. */
export const loadsRouter = router({
  waybill: userProcedure.input(checked(papersApi.waybill.input)).query(async ({ ctx, input }) => {
    const waybill = await ctx.services.cart.waybill(input);
    // The public address, not the one that this browser used: the link is for the phones of staff.
    const path = `/dashboard/operator/receiving/waybills/${waybill.number}`;
    return { ...waybill, receivingUrl: new URL(path, ctx.edge.settings.PUBLIC_URL).href };
  }),
  depots: forward('agent', 'whereToDeliver'),
  waybills: forward('cart', 'waybills'),
  note: forward('cart', 'goodsReceivedNote'),
  notes: forward('cart', 'goodsReceivedNotes'),
});
