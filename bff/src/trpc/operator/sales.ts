import { cartApi } from '@tunlo/contracts/cart/api';
import { withPerson } from '../../flows/name-people.ts';
import { checked, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

export const salesRouter = router({
  find: signedInProcedure('sales')
    .input(checked(cartApi.findBins.input))
    .query(async ({ ctx: { services }, input }) => {
      const found = await services.cart.findBins(input);
      const named = await withPerson(services, found, ({ submission }) => submission?.agentId ?? null);
      return { ...named, totals: found.totals };
    }),
  get: forward('cart', 'bin', signedInProcedure('sales')),
  returnBin: forward('cart', 'returnBin'),
  voidSale: forward('cart', 'voidSale'),
  page: forward('cart', 'salesPage'),
  deliveries: forward('cart', 'deliveries'),
  findWaybill: forward('cart', 'findWaybill'),
  receivable: forward('cart', 'receivable'),
  receive: forward('cart', 'receive'),
  load: forward('cart', 'load'),
  correctLoad: forward('cart', 'correctLoad'),
});
