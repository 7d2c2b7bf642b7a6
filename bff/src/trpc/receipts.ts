import { receiptsApi } from '@tunlo/contracts/cart/receipts-api';
import { checked, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

export const receiptsRouter = router({
  /** Everything that a receipt shows, in one reply, so that a phone can keep it. */
  get: userProcedure.input(checked(receiptsApi.receipt.input)).query(async ({ ctx, input }) => {
    const { key, ...receipt } = await ctx.services.cart.receipt(input);
    // The public address, not the one that this browser used: the link is for other people's phones.
    const { href } = new URL(`/r/${receipt.number}/${key}`, ctx.edge.settings.PUBLIC_URL);
    return { ...receipt, checkUrl: href };
  }),

  check: forward('cart', 'checkReceipt'),
  business: forward('cart', 'business'),
});
