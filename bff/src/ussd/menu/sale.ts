import {
  type DialledSale,
  type Offer,
  type OfferedPayment,
  type OfferPlace,
  offerAt,
} from '@tunlo/contracts/cart/ussd-api';
import type { UssdWords } from '@tunlo/words/ussd-words';
import { cut, pagesOf, productName } from './layout.ts';
import type { Move, Place, Screen, Visit } from './screen.ts';

const SELL_KEYS = ['1', '2'];
const WEIGHTS = '3';
const NEXT = '4';
/** It is no choice, so it shows the screen again. It is far from the keys that sell. */
const AGAIN = '9';

/** Names give way, a letter at a time, until the screen is one page. Figures never do. */
const NAME_LENGTHS = Array.from({ length: 25 }, (_, shorter: number): number => 30 - shorter);

function weights({ lines }: Offer): Place {
  return ({ t, language }) => ({
    title: t('sale.weights'),
    lines: lines.map(({ names, ...figures }) =>
      t('sale.line', { name: productName(names, language), ...figures }),
    ),
  });
}

function wayToSell(payment: OfferedPayment, t: UssdWords, most: number): string {
  if (payment.method === 'cash') return t('sale.forCash');
  return t('sale.toAccount', {
    holder: cut(payment.holder ?? payment.bankName, most),
    lastDigits: payment.lastDigits,
  });
}

const wouldBeHeld = (payment: OfferedPayment): boolean =>
  payment.method === 'transfer' && payment.wouldBeHeld === true;

function waysOn({ stage, payments }: Offer, t: UssdWords, most: number): string[] {
  if (payments.length === 0) return [t(`sale.${stage}`), `${AGAIN} ${t('sale.again')}`];
  return payments.map((payment, index): string => `${SELL_KEYS[index]} ${wayToSell(payment, t, most)}`);
}

function offerScreen(
  offer: Offer,
  t: UssdWords,
  { hasChanged, hasNext }: Record<'hasChanged' | 'hasNext', boolean>,
): Screen {
  const { weightGrams, totalKobo } = offer;
  const screenWith = (most: number): Screen => ({
    title: hasChanged ? t('sale.changed') : t('home.sale'),
    lines: [
      t('sale.offer', { agent: cut(offer.agent, most), weightGrams, totalKobo }),
      ...(offer.payments.some(wouldBeHeld) ? [t('sale.wouldBeHeld')] : []),
      ...waysOn(offer, t, most),
      `${WEIGHTS} ${t('sale.weights')}`,
      ...(hasNext ? [`${NEXT} ${t('sale.next')}`] : []),
    ],
  });
  const fits = (most: number): boolean => pagesOf(screenWith(most), t).length === 1;
  return screenWith(NAME_LENGTHS.find(fits) ?? Math.min(...NAME_LENGTHS));
}

function receipt({ number, totalKobo, money: { account, status } }: DialledSale, t: UssdWords): string {
  if (!account) return t('end.soldForCash', { number, totalKobo });
  return t(status === 'held' ? 'end.soldButHeld' : 'end.soldByTransfer', {
    number,
    totalKobo,
    ...account,
    bankName: cut(account.bankName, 20),
  });
}

async function accept({ t, ask }: Visit, turn: number, choice: number): Promise<string | Place> {
  const acceptance = await ask.accept(choice);
  if (acceptance.outcome === 'sold') return receipt(acceptance.sale, t);
  if (acceptance.outcome === 'agreed') return t('end.agreed', acceptance);
  if (acceptance.outcome === 'changed') return sale({ turn, agentId: acceptance.agentId }, true);
  return sale({ turn });
}

/** One of the caller's offers. The keys that sell are live even with none left, so that a repeat hears of its sale. */
export function sale(at: OfferPlace = { turn: 0 }, hasChanged = false): Place {
  const { turn } = at;

  function screenOf(offers: Offer[], t: UssdWords): Screen {
    const offer = offerAt(offers, at);
    const hasNext = offers.length > 1;

    function choose(key: string): Move | undefined {
      if (key === WEIGHTS && offer) return { go: weights(offer) };
      return key === NEXT && hasNext ? { go: sale({ turn: turn + 1 }) } : undefined;
    }

    if (offer) return { ...offerScreen(offer, t, { hasChanged, hasNext }), choose };
    const lines = [
      ...(offers.length === 0 ? [t('sale.none')] : []),
      ...(hasChanged ? [] : [t('sale.unconfirmed')]),
      `${AGAIN} ${t('sale.again')}`,
    ];
    return { title: t(hasChanged ? 'sale.changed' : 'home.sale'), lines };
  }

  const place: Place = async ({ t, ask }) => screenOf(await ask.offers(), t);
  place.asReply = async ({ t, ask }) => screenOf(await ask.showOffer(at), t);
  place.always = (key: string): Move | undefined =>
    SELL_KEYS.includes(key)
      ? { act: (visit: Visit) => accept(visit, turn, SELL_KEYS.indexOf(key)) }
      : undefined;
  return place;
}
