import { claimForm } from '@tunlo/contracts/cart/walk-in-api';
import { withProvedPhone } from '../flows/with-proved-phone.ts';
import { checked, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

/** Buying from someone with no account. The agent reads the bin through `buying.get`, like any other. */
export const walkInRouter = router({
  terms: forward('cart', 'walkInTerms'),
  weigh: forward('cart', 'weighWalkIn'),
  resendCode: forward('cart', 'resendWalkInCode'),
  sell: forward('cart', 'sellWalkIn'),
  discard: forward('cart', 'discardWalkIn'),

  claim: userProcedure
    .input(checked(claimForm))
    .mutation(({ ctx: { services }, input: { phone, code, number } }) =>
      withProvedPhone(services, { phone, code }, (phoneProof) =>
        services.cart.claimWalkIns({ phone, phoneProof, number }),
      ),
    ),
});
