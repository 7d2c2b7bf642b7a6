import { PasswordResetIssued, PhoneCodeIssued, UserChanged } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { enqueue } from '../sending/enqueue.ts';

/** Codes and reset links were asked for, so no preference stops them, and they stay out of the inbox. */
export function onAuthEvents(context: Context): Consumer[] {
  return [
    on(UserChanged, ({ user }) => context.store.contacts.put(user)),
    on(PhoneCodeIssued, ({ userId, expiresAt, ...code }, transaction) =>
      enqueue(context, transaction, {
        channel: 'sms',
        userId,
        expiresAt,
        content: { kind: 'code', ...code },
      }),
    ),
    on(PasswordResetIssued, ({ userId, expiresAt, ...reset }, transaction) =>
      enqueue(context, transaction, {
        channel: 'email',
        userId,
        expiresAt,
        content: { kind: 'reset', ...reset },
      }),
    ),
  ];
}
