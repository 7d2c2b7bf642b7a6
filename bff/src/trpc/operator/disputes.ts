import { cartApi } from '@tunlo/contracts/cart/api';
import { unlessDown } from '../../services.ts';
import { checked, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

export const disputesRouter = router({
  queue: forward('cart', 'disputeQueue'),
  backlog: forward('cart', 'disputeBacklog'),
  /** This is the only way for staff to a chat, so they read none that is not disputed. It is null while it cannot be had. */
  get: signedInProcedure('people')
    .input(checked(cartApi.disputeCase.input))
    .query(async ({ ctx: { services }, input }) => {
      const found = await services.cart.disputeCase(input);
      const submissionId = found.bin.submission?.id;
      const chat = submissionId
        ? await unlessDown(services.notification.disputedChat({ submissionId }), null)
        : [];
      return { ...found, chat };
    }),
  decide: forward('cart', 'decideDispute'),
  discharge: forward('settlement', 'discharge'),
});
