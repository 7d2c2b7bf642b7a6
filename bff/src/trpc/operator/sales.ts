import { cartApi } from '@tunlo/contracts/cart/api';
import { checked, router, staffProcedure } from '../base.ts';
import { forward } from '../forward.ts';

export const salesRouter = router({
  find: forward('cart', 'findBins'),
  get: staffProcedure
    .input(checked(cartApi.bin.input))
    .query(({ ctx, input }) => ctx.services.cart.bin(input)),
  returnBin: forward('cart', 'returnBin'),
  voidSale: forward('cart', 'voidSale'),
  page: forward('cart', 'salesPage'),
  deliveries: forward('cart', 'deliveries'),
  receivable: forward('cart', 'receivable'),
  receive: forward('cart', 'receive'),
});
