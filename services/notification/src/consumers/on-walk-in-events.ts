import { WalkInCodeIssued, WalkInReceiptIssued } from '@tunlo/contracts/cart/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { NEWS_LIFE_MS } from '../domain/send.ts';
import { enqueue } from '../sending/enqueue.ts';

const TO_NO_USER = { channel: 'sms', userId: null } as const;

/** A walk-in has no inbox and no preferences: SMS is all that reaches them. */
export function onWalkInEvents(context: Context): Consumer[] {
  return [
    on(WalkInCodeIssued, ({ expiresAt, ...offer }, transaction) =>
      enqueue(context, transaction, { ...TO_NO_USER, expiresAt, content: { kind: 'walkInOffer', ...offer } }),
    ),
    on(WalkInReceiptIssued, ({ binId: _, ...receipt }, transaction, { at }) =>
      enqueue(context, transaction, {
        ...TO_NO_USER,
        expiresAt: addMs(at, NEWS_LIFE_MS),
        content: { kind: 'walkInReceipt', ...receipt },
      }),
    ),
  ];
}
