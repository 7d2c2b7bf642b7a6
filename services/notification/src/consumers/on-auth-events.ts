import {
  AccessCodeIssued,
  CodesEnded,
  PasswordResetIssued,
  PhoneCodeIssued,
  PhoneProved,
  UserChanged,
} from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { newPhoneWarning } from '../domain/account-news.ts';
import { NEWS_LIFE_MS } from '../domain/send.ts';
import { subjects } from '../domain/subjects.ts';
import { enqueue } from '../sending/enqueue.ts';

/** Codes and reset links were asked for, so no preference stops them, and they stay out of the inbox. */
export function onAuthEvents(context: Context): Consumer[] {
  const { versions } = context.store;
  return [
    on(UserChanged, ({ user }) => context.store.contacts.put(user)),
    on(PhoneCodeIssued, async ({ userId, expiresAt, ...code }, transaction, { at }) => {
      const subject = subjects.code(userId, code.purpose, at);
      await versions.raise([subject]);
      const content = { kind: 'code', ...code } as const;
      await enqueue(context, transaction, { channel: 'sms', userId, at, expiresAt, subject, content });
    }),
    on(AccessCodeIssued, async ({ holder, expiresAt, ...code }, transaction, { at }) => {
      const subject = subjects.code(holder, code.purpose, at);
      await versions.raise([subject]);
      const content = { kind: 'accessCode', ...code } as const;
      await enqueue(context, transaction, { channel: 'sms', userId: null, at, expiresAt, subject, content });
    }),
    on(CodesEnded, ({ userId, purposes }, _, { at }) =>
      versions.raise(purposes.map((purpose) => subjects.code(userId, purpose, at))),
    ),
    // Whoever proved the number could also have switched e-mail off, so this one ignores preferences too.
    on(PhoneProved, async ({ userId, phone, isNew }, transaction, { at }) => {
      if (!isNew || (await context.isErased(userId))) return;
      await enqueue(context, transaction, {
        channel: 'email',
        userId,
        expiresAt: addMs(at, NEWS_LIFE_MS),
        grade: 'warning',
        content: newPhoneWarning(phone),
      });
    }),
    on(PasswordResetIssued, async ({ userId, expiresAt, ...reset }, transaction, { at }) => {
      const subject = subjects.code(userId, 'link', at);
      await versions.raise([subject]);
      const content = { kind: 'reset', ...reset } as const;
      await enqueue(context, transaction, { channel: 'email', userId, at, expiresAt, subject, content });
    }),
  ];
}
