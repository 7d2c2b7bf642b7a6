import { WalkInCodeEnded, WalkInCodeIssued, WalkInReceiptIssued } from '@tunlo/contracts/cart/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { NEWS_LIFE_MS } from '../domain/send.ts';
import { subjects } from '../domain/subjects.ts';
import { enqueue } from '../sending/enqueue.ts';

const TO_NO_USER = { channel: 'sms', userId: null } as const;

/** A walk-in has no inbox and no preferences: SMS is all that reaches them. */
export function onWalkInEvents(context: Context): Consumer[] {
  const { versions } = context.store;
  return [
    on(WalkInCodeIssued, async ({ expiresAt, agentId, ...offer }, transaction, { at }) => {
      const subject = subjects.offer(offer.binId, at);
      await versions.raise([subject]);
      const content = { kind: 'walkInOffer', ...offer } as const;
      await enqueue(context, transaction, {
        ...TO_NO_USER,
        at,
        expiresAt,
        subject,
        causedBy: agentId,
        content,
      });
    }),
    on(WalkInCodeEnded, ({ binId }, _, { at }) => versions.raise([subjects.offer(binId, at)])),
    on(WalkInReceiptIssued, async ({ binId, agentId, ...receipt }, transaction, { at }) => {
      await versions.raise([subjects.offer(binId, at)]);
      await enqueue(context, transaction, {
        ...TO_NO_USER,
        at,
        expiresAt: addMs(at, NEWS_LIFE_MS),
        subject: subjects.sale(binId, 'made'),
        causedBy: agentId,
        content: { kind: 'walkInReceipt', ...receipt },
      });
    }),
  ];
}
