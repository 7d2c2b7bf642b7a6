import { nearestDepots } from '@tunlo/contracts/agent/depots';
import { papersApi } from '@tunlo/contracts/cart/papers-api';
import { unlessDown } from '../services.ts';
import { checked, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

/** A load's papers, which its agent and staff both read. */
export const loadsRouter = router({
  waybill: userProcedure.input(checked(papersApi.waybill.input)).query(async ({ ctx, input }) => {
    const { cart, agent } = ctx.services;
    const [waybill, depots] = await Promise.all([
      cart.waybill(input),
      unlessDown(agent.whereToDeliver(), []),
    ]);
    const [depot = null] = nearestDepots(depots, waybill.place?.state);
    // The public address, not the one that this browser used: the link is for the phones of staff.
    const path = `/dashboard/operator/receiving/waybills/${waybill.number}`;
    return { ...waybill, depot, receivingUrl: new URL(path, ctx.edge.settings.PUBLIC_URL).href };
  }),
  depots: forward('agent', 'whereToDeliver'),
  waybills: forward('cart', 'waybills'),
  note: forward('cart', 'goodsReceivedNote'),
  notes: forward('cart', 'goodsReceivedNotes'),
});
