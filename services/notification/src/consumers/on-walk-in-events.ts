import {
  WalkInCodeEnded,
  WalkInCodeIssued,
  WalkInReceiptIssued,
  WalkInTransferChanged,
  WalkInTransferOffered,
} from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Rate } from '@tunlo/service-kit/throttle';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs, HOUR_MS, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type Content, NEWS_LIFE_MS } from '../domain/send.ts';
import { subjects } from '../domain/subjects.ts';
import { CONFIRM_AFTER_MS } from '../sending/confirm-payments.ts';
import { enqueue } from '../sending/enqueue.ts';

const TO_NO_USER = { channel: 'sms', userId: null } as const;

/** A failure is retried several times in its first minutes, and one text an hour says enough. */
const setbacks: Rate = { name: 'walk-in-setbacks', most: 1, windowMs: HOUR_MS };

type Occasion = { binId: string; agentId?: string; at: Instant };
type TransferChange = DataOf<typeof WalkInTransferChanged>;

/** A walk-in has no inbox and no preferences: SMS is all that reaches them. */
export function onWalkInEvents(context: Context): Consumer[] {
  const { versions } = context.store;

  async function textOffer(
    transaction: Transaction,
    { binId, agentId, at }: Occasion,
    expiresAt: Instant,
    content: Content,
  ): Promise<void> {
    const subject = subjects.offer(binId, at);
    await versions.raise([subject]);
    await enqueue(context, transaction, {
      ...TO_NO_USER,
      at,
      expiresAt,
      subject,
      causedBy: agentId,
      content,
    });
  }

  async function textReceipt(
    transaction: Transaction,
    { binId, agentId, at }: Occasion,
    content: Content,
  ): Promise<void> {
    await versions.raise([subjects.offer(binId, at)]);
    const about = { subject: subjects.sale(binId, 'made'), causedBy: agentId, content };
    await enqueue(context, transaction, { ...TO_NO_USER, at, expiresAt: addMs(at, NEWS_LIFE_MS), ...about });
  }

  /** Money that has come back once is called paid only when that has lasted. It draws on no agent's allowance. */
  async function textTransfer(
    { binId, agentId, due, ...news }: TransferChange,
    transaction: Transaction,
    at: Instant,
  ): Promise<void> {
    const content = { kind: 'walkInTransferNews', ...news } as const;
    if (!due) return textReceipt(transaction, { binId, agentId, at }, content);
    // Good news outdates bad and bad good, but a second failure must not outdate the only text of the first.
    const isPaid = news.step === 'paid';
    const subject = subjects.walkInDue(due, isPaid);
    await versions.raise([subjects.walkInDue(due, !isPaid)]);
    const mayRepeat = news.step === 'delayed' || due.willBeRetried;
    if (
      mayRepeat &&
      !(await context.throttle.allows(setbacks, `${due.id}:${news.step}:${due.hasComeBack}`, at))
    )
      return;
    const waitMs = isPaid && due.hasComeBack ? CONFIRM_AFTER_MS : 0;
    await enqueue(context, transaction, {
      ...TO_NO_USER,
      at,
      expiresAt: addMs(at, NEWS_LIFE_MS),
      subject,
      content,
      waitMs,
    });
  }

  return [
    on(WalkInCodeIssued, ({ expiresAt, agentId, ...offer }, transaction, { at }) =>
      textOffer(transaction, { binId: offer.binId, agentId, at }, expiresAt, {
        kind: 'walkInOffer',
        ...offer,
      }),
    ),
    on(WalkInTransferOffered, ({ expiresAt, agentId, ...offer }, transaction, { at }) =>
      textOffer(transaction, { binId: offer.binId, agentId, at }, expiresAt, {
        kind: 'walkInTransferOffer',
        ...offer,
      }),
    ),
    on(WalkInCodeEnded, ({ binId }, _, { at }) => versions.raise([subjects.offer(binId, at)])),
    on(WalkInReceiptIssued, ({ binId, agentId, ...receipt }, transaction, { at }) =>
      textReceipt(transaction, { binId, agentId, at }, { kind: 'walkInReceipt', ...receipt }),
    ),
    on(WalkInTransferChanged, (change, transaction, { at }) => textTransfer(change, transaction, at)),
  ];
}
