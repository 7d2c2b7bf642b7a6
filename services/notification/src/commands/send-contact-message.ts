import type { NotificationApi } from '@tunlo/contracts/notification/api';
import { refuse } from '@tunlo/contracts/notification/refusals';
import type { ParsedInputOf } from '@tunlo/contracts/procedure';
import { newId } from '@tunlo/service-kit/ids';
import type { Limit } from '@tunlo/service-kit/throttle';
import { addMs, DAY_MS, HOUR_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { enqueue } from '../sending/enqueue.ts';
import { writeAs } from './write-as.ts';

const MOST_AN_HOUR = 5;
const messages: Limit = {
  name: 'contact-messages',
  most: MOST_AN_HOUR,
  windowMs: HOUR_MS,
  refuse: () => refuse('tooManyMessages', { max: MOST_AN_HOUR }),
};

/** The console has the message even if mail is down for longer. */
const MAIL_LIFE_MS = 7 * DAY_MS;

type Input = ParsedInputOf<NotificationApi['sendContactMessage']>;

export function sendContactMessage(
  context: Context,
  { commandId, ...form }: Input,
  userId: string,
): Promise<{ id: string }> {
  const { contactMessages } = context.store;
  return writeAs(context, userId, async (transaction) => {
    const repeated = await contactMessages.byCommand(userId, commandId);
    if (repeated) return { id: repeated.id };
    const at = context.clock.now();
    await context.throttle.spend(messages, userId);
    const id = newId();
    await contactMessages.add({ ...form, id, userId, at, handledAt: null }, commandId);
    const expiresAt = addMs(at, MAIL_LIFE_MS);
    await enqueue(context, transaction, {
      channel: 'email',
      userId,
      expiresAt,
      content: { kind: 'contact', ...form },
    });
    transaction.invalidate('operator', 'staff');
    return { id };
  });
}
