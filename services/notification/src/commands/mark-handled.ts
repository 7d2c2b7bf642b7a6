import { refuse } from '@tunlo/contracts/notification/refusals';
import type { ContactMessage } from '@tunlo/contracts/notification/views';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import type { Context } from '../context.ts';

type Mark = { messageId: string; handled: boolean };

export function markHandled(
  { store, clock, transact }: Context,
  { messageId, handled }: Mark,
  staffId: string,
): Promise<ContactMessage> {
  return transact(async (transaction) => {
    const message = await store.contactMessages.get(messageId);
    if (!message) throw refuse('messageNotFound');
    if (handled === (message.handledAt !== null)) return message;
    const handledAt = handled ? clock.now() : null;
    await store.contactMessages.setHandledAt(messageId, handledAt);
    transaction.emit(OperatorActed, {
      staffId,
      action: handled ? 'notification.audit.handled' : 'notification.audit.reopened',
      subject: { kind: 'message', id: messageId },
      details: {},
    });
    transaction.invalidate('operator', 'staff');
    return { ...message, handledAt };
  });
}
