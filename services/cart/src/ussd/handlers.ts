import { offerAt, shown, type ussdApi } from '@tunlo/contracts/cart/ussd-api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import type { Cart } from '../cart.ts';
import { accept } from './accept.ts';
import { asSeller, proved, screenId } from './dialler.ts';
import { offersTo, withAgents } from './offers.ts';
import { report } from './report.ts';
import { salesOf } from './sales.ts';

export function ussdHandlers(cart: Cart): Handlers<typeof ussdApi> {
  return {
    ussdLanguage: async ({ dialler }) => cart.walkIns.languageOf(proved(cart, dialler).phoneFingerprint),
    ussdOffers: async ({ dialler }) => withAgents(cart, await offersTo(cart, await asSeller(cart, dialler))),
    ussdSales: async ({ dialler }) => salesOf(cart, await asSeller(cart, dialler)),
    async ussdShow(input) {
      await asSeller(cart, input.dialler);
      await cart.screens.note(screenId(cart, input), input.shown);
      return null;
    },
    async ussdShowOffer(input) {
      const offers = await offersTo(cart, await asSeller(cart, input.dialler));
      const offer = offerAt(offers, input);
      const [named] = await Promise.all([
        withAgents(cart, offers),
        // Parsing leaves out the names and figures, which a note does not keep.
        offer && cart.screens.note(screenId(cart, input), shown.parse({ binId: offer.binId, offer })),
      ]);
      return named;
    },
    async ussdAccept(input) {
      const seller = await asSeller(cart, input.dialler);
      return accept(cart, seller, await cart.screens.answer(screenId(cart, input)), input.choice);
    },
    async ussdReport(input) {
      const seller = await asSeller(cart, input.dialler);
      const { binId } = (await cart.screens.get(screenId(cart, input))) ?? input;
      return report(cart, seller, binId, input.kind);
    },
  };
}
