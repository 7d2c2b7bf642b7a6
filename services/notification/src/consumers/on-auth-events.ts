import { PasswordResetIssued, PhoneCodeIssued, PhoneProved, UserChanged } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { newPhoneWarning } from '../domain/account-news.ts';
import { NEWS_LIFE_MS } from '../domain/send.ts';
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
    // Whoever proved the number could also have switched e-mail off, so this one ignores preferences too.
    on(PhoneProved, async ({ userId, phone, isNew }, transaction, { at }) => {
      if (!isNew || (await context.isErased(userId))) return;
      await enqueue(context, transaction, {
        channel: 'email',
        userId,
        expiresAt: addMs(at, NEWS_LIFE_MS),
        content: newPhoneWarning(phone),
      });
    }),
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
