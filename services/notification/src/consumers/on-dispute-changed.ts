import { DisputeChanged } from '@tunlo/contracts/cart/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type DisputeChange, disputeNews } from '../domain/dispute-news.ts';
import { type Content, NEWS_LIFE_MS } from '../domain/send.ts';
import { enqueue } from '../sending/enqueue.ts';
import { notify } from '../sending/notify.ts';

/** A walk-in has no inbox. They are texted once, when their own dispute is decided or they are awarded something. */
function toWalkIn({ dispute, sale, step, walkIn }: DisputeChange): Content | null {
  const { status, openedBy, decision } = dispute;
  const amountKobo = decision?.paySellerKobo ?? 0;
  if (!walkIn || step?.name !== 'decided' || status === 'open') return null;
  if (openedBy !== 'seller' && amountKobo === 0) return null;
  return { kind: 'walkInDecision', ...walkIn, number: sale.number, outcome: status, amountKobo };
}

export function onDisputeChanged(context: Context): Consumer {
  return on(DisputeChanged, async (change, transaction, { at, republished }) => {
    await notify(context, transaction, disputeNews(change, at), { at, republished });
    const content = toWalkIn(change);
    if (!content) return;
    const expiresAt = addMs(at, NEWS_LIFE_MS);
    await enqueue(context, transaction, { channel: 'sms', userId: null, at, expiresAt, content });
  });
}
