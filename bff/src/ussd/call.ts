import type { Offer, OfferedPayment } from '@tunlo/contracts/cart/ussd-api';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { Dialler } from '@tunlo/contracts/ussd';
import type { CatalogueCache } from '../catalogue/cache.ts';
import { type Services, unlessDown } from '../services.ts';
import type { OnTheLine } from './callers.ts';
import { answer, type Reply } from './menu/menu.ts';
import { once } from './menu/once.ts';
import type { Answers } from './menu/screen.ts';
import { StepFailed } from './menu/step-failed.ts';

/** One request of a call. */
export type Step = { sessionId: string; caller: OnTheLine; keys: string[] };

export type Sources = {
  services: Services;
  catalogue: CatalogueCache;
  /** Gives a service's answer, or an `unavailable` refusal once this step has had its time. */
  inTime<T>(asking: Promise<T>, withinMs?: number): Promise<T>;
};

/** Prices and agents need no account, so they wait no longer than this to learn the caller's language. */
const LANGUAGE_WITHIN_MS = 1000;

/** A sale needs no settlement, so it waits no longer than this for its word on a transfer. */
const SETTLEMENT_WITHIN_MS = 1000;

/** The screen that asks for a yes names the holder of the account, and says if the transfer would be held. */
async function withHolder({ services, inTime }: Sources, dialler: Dialler, offer: Offer): Promise<Offer> {
  const { agentId, totalKobo: amountKobo } = offer;
  async function told(payment: OfferedPayment): Promise<OfferedPayment> {
    if (payment.method === 'cash' || payment.holder !== null) return payment;
    const asking = services.settlement.ussdHolder({
      dialler,
      accountId: payment.accountId,
      agentId,
      amountKobo,
    });
    const word = await unlessDown(inTime(asking, SETTLEMENT_WITHIN_MS), null);
    return { ...payment, ...word };
  }
  return { ...offer, payments: await Promise.all(offer.payments.map(told)) };
}

/** Puts the services behind the menu, and has cart note what the reply shows before the phone can answer it. */
export async function serveStep(sources: Sources, step: Step): Promise<Reply> {
  const { services, catalogue, inTime } = sources;
  const { agent, cart } = services;
  const { sessionId, caller, keys } = step;
  const language = await unlessDown(inTime(caller.language, LANGUAGE_WITHIN_MS), 'en' as const);

  async function asDialler<T>(ask: (dialler: Dialler) => Promise<T>): Promise<T> {
    const { dialler } = await inTime(caller.identified);
    if (!dialler) throw refuseCommonly('forbidden');
    return inTime(ask(dialler));
  }

  const answered = { sessionId, step: keys.length - 1 };
  const showing = { sessionId, step: keys.length };
  const answers: Answers = {
    products: async () => (await inTime(catalogue.read())).active,
    agents: (area) => inTime(agent.ussdAgents(area)),
    offers: once(() => asDialler((dialler) => cart.ussdOffers({ dialler }))),
    showOffer: (place) =>
      asDialler(async (dialler) => {
        const offers = await cart.ussdShowOffer({ dialler, ...showing, ...place });
        return Promise.all(offers.map((offer: Offer) => withHolder(sources, dialler, offer)));
      }),
    sales: once(() => asDialler((dialler) => cart.ussdSales({ dialler }))),
    accept: (choice) => asDialler((dialler) => cart.ussdAccept({ dialler, ...answered, choice })),
    report: (binId, kind) => asDialler((dialler) => cart.ussdReport({ dialler, ...answered, binId, kind })),
  };

  const reply = await answer(keys, language, answers);
  const { shows: shown } = reply;
  if (!shown) return reply;
  try {
    await asDialler((dialler) => cart.ussdShow({ dialler, ...showing, shown }));
  } catch (error) {
    throw new StepFailed(reply.language, error);
  }
  return reply;
}
