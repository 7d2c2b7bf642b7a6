import { claimForm, walkInSale, weighing } from '@tunlo/contracts/cart/walk-in-api';
import { walkInAccount } from '@tunlo/contracts/settlement/walk-ins';
import { claimOwnSales, hasSalesToClaim } from '../flows/claim-own-sales.ts';
import { sellWalkIn, weighForTransfer } from '../flows/walk-in-transfer.ts';
import { withProvedPhone } from '../flows/with-proved-phone.ts';
import { checked, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

/** Buying from someone with no account. The agent reads the bin through `buying.get`, like any other. */
export const walkInRouter = router({
  terms: forward('cart', 'walkInTerms'),
  transferTerms: forward('settlement', 'walkInTransferTerms'),
  regulars: forward('cart', 'regulars'),
  weigh: forward('cart', 'weighWalkIn'),
  weighForTransfer: userProcedure
    .input(checked(weighing.and(walkInAccount)))
    .mutation(({ ctx, input }) => weighForTransfer(ctx.services, input)),
  resendCode: forward('cart', 'resendWalkInCode'),
  sell: userProcedure
    .input(checked(walkInSale))
    .mutation(({ ctx, input }) => sellWalkIn(ctx.services, input)),
  discard: forward('cart', 'discardWalkIn'),

  hasSalesToClaim: userProcedure.query(({ ctx }) => hasSalesToClaim(ctx.services)),
  claimOwn: userProcedure
    .input(checked(claimForm.pick({ number: true })))
    .mutation(({ ctx, input }) => claimOwnSales(ctx.services, input.number)),
  claim: userProcedure
    .input(checked(claimForm))
    .mutation(({ ctx: { services }, input: { phone, code, number } }) =>
      withProvedPhone(services, { phone, code }, (phoneProof) =>
        services.cart.claimWalkIns({ phone, phoneProof, number }),
      ),
    ),
});
