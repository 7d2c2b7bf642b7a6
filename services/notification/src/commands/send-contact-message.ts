import type { NotificationApi } from '@tunlo/contracts/notification/api';
import { refuse } from '@tunlo/contracts/notification/refusals';
import type { ParsedInputOf } from '@tunlo/contracts/procedure';
import { newId } from '@tunlo/service-kit/ids';
import { addMs, DAY_MS, HOUR_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { enqueue } from '../sending/enqueue.ts';
import { writeAs } from './write-as.ts';

const MOST_AN_HOUR = 5;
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
    const latest = await contactMessages.sentBy(userId, MOST_AN_HOUR);
    if (latest.filter((sent) => sent.at > addMs(at, -HOUR_MS)).length === MOST_AN_HOUR) {
      throw refuse('tooManyMessages', { max: MOST_AN_HOUR });
    }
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
