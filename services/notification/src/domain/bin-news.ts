import type { BinReturned, BinSnapshot } from '@tunlo/contracts/cart/events';
import { type Load, revisionOf, type Sale, type Seller } from '@tunlo/contracts/cart/sale';
import type { DataOf } from '@tunlo/contracts/event';
import { sumOf } from '@tunlo/units/money';
import { advice, headline, links, type News } from './news.ts';
import { subjects } from './subjects.ts';

export type ReturnCause = DataOf<typeof BinReturned>['cause'];

/** A walk-in has no inbox. */
function toSeller(seller: Seller, news: Omit<News, 'userId'>): News[] {
  return seller.kind === 'user' ? [{ ...news, userId: seller.id }] : [];
}

/** A step up to the sale holds until the bin's next one. A seller can take them without end, so they are counted. */
export function asStepOf({ id, version, seller }: BinSnapshot, news: readonly News[]): News[] {
  const causedBy = seller.kind === 'user' ? seller.id : undefined;
  return news.map((each) => ({ subject: subjects.bin(id, version), causedBy, ...each }));
}

export function submittedNews(bin: BinSnapshot): News[] {
  const { weightGrams, totalKobo } = bin;
  const key = `submitted:${bin.submissionId}`;
  return [
    {
      userId: bin.agentId,
      key,
      topic: 'action',
      message: headline('binArrived', { weightGrams, totalKobo }),
      detail: advice('weigh'),
      link: links.validate(bin.id),
    },
    ...toSeller(bin.seller, {
      key,
      topic: 'progress',
      message: headline('binSent', { weightGrams }),
      detail: advice('bringGoods'),
      link: links.sell(bin.agentId),
    }),
  ];
}

/** Each validation is news of its own, since the seller must accept the figures anew. */
export function validatedNews(bin: BinSnapshot): News[] {
  return toSeller(bin.seller, {
    key: `validated:${bin.submissionId}:${bin.version}`,
    topic: 'action',
    message: headline('binWeighed', { weightGrams: bin.weightGrams, totalKobo: bin.totalKobo }),
    detail: advice('sell'),
    link: links.sell(bin.agentId),
  });
}

export function remindedNews(bin: BinSnapshot): News[] {
  return toSeller(bin.seller, {
    key: `reminded:${bin.submissionId}:${bin.version}`,
    topic: 'action',
    message: headline('binWaiting', { totalKobo: bin.totalKobo }),
    detail: advice('sellOrChange'),
    link: links.sell(bin.agentId),
  });
}

/** The headline for each of the two people. Whoever caused the return needs none. */
const RETURN_HEADLINES: Record<ReturnCause, { seller?: string; agent?: string }> = {
  withdrawn: { agent: 'binWithdrawn' },
  emptied: { agent: 'binWithdrawn' },
  declined: { seller: 'binDeclined' },
  expired: { seller: 'binExpired', agent: 'binTakenAway' },
  returned: { seller: 'binReturned', agent: 'binTakenAway' },
  agentSuspended: { seller: 'binReturned' },
};

export function returnedNews(bin: BinSnapshot, cause: ReturnCause): News[] {
  const key = `returned:${bin.submissionId}`;
  const { seller, agent } = RETURN_HEADLINES[cause];
  const news: News[] = [];
  if (seller) {
    const told = { message: headline(seller), detail: advice('chooseAgent'), link: links.getAgent };
    news.push(...toSeller(bin.seller, { key, topic: 'action', ...told }));
  }
  if (agent) {
    const told = { message: headline(agent), detail: null, link: links.pending };
    news.push({ userId: bin.agentId, key, topic: 'progress', ...told });
  }
  return news;
}

export function soldNews(sale: Sale): News[] {
  const { weightGrams, totalKobo, number } = sale;
  const key = `sold:${sale.binId}`;
  const cash = sale.payment.method === 'cash';
  const subject = subjects.sale(sale.binId, 'made');
  const agentMustPay = cash && sale.seller.kind === 'user';
  return [
    // A transfer gets its SMS when it is paid. For cash, this is the seller's only receipt.
    ...toSeller(sale.seller, {
      key,
      topic: cash ? 'money' : 'progress',
      message: headline('sold', { weightGrams, totalKobo, number }),
      detail: advice(cash ? 'collectCash' : 'transferComing'),
      link: links.sale(sale.binId),
      subject,
    }),
    {
      userId: sale.agentId,
      key,
      topic: agentMustPay ? 'money' : 'progress',
      isRoutine: agentMustPay,
      message: headline('bought', { weightGrams, totalKobo, number }),
      detail: advice(cash ? 'handOverCash' : 'noCashDue'),
      link: links.validationHistory,
      subject,
    },
  ];
}

export function deliveredNews(sale: Sale): News[] {
  return toSeller(sale.seller, {
    key: `delivered:${sale.binId}`,
    topic: 'progress',
    message: headline('delivered', { number: sale.number }),
    detail: null,
    link: links.sale(sale.binId),
  });
}

/** Every bin of a load brings the whole load, and all of them make the same one message. */
export function receivedNews(load: Load): News[] {
  const { binCount: count, shortfallKobo } = load;
  const weightGrams = sumOf(load.materials, (material) => material.receivedGrams);
  return [
    {
      userId: load.agentId,
      key: `received:${load.id}`,
      topic: shortfallKobo > 0 ? 'money' : 'progress',
      message: headline('loadReceived', { count, weightGrams }),
      detail: shortfallKobo > 0 ? advice('loadShort', { shortfallKobo }) : null,
      link: links.delivery,
      subject: subjects.load(load.id, revisionOf(load)),
    },
  ];
}

export function correctedNews(load: Load): News[] {
  const weightGrams = sumOf(load.materials, (material) => material.receivedGrams);
  return receivedNews(load).map((news) => ({
    ...news,
    key: `corrected:${load.id}:${revisionOf(load)}`,
    topic: 'money',
    message: headline('loadCorrected', { weightGrams }),
  }));
}

export function voidedNews(sale: Sale): News[] {
  const news: Omit<News, 'userId'> = {
    key: `voided:${sale.binId}`,
    topic: 'money',
    message: headline('saleVoided', { number: sale.number, totalKobo: sale.totalKobo }),
    detail: advice('checkPayments'),
    link: links.payment,
    subject: subjects.sale(sale.binId, 'voided'),
  };
  return [...toSeller(sale.seller, news), { ...news, userId: sale.agentId }];
}
