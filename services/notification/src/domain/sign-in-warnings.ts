import type { SignInChanged } from '@tunlo/contracts/auth/events';
import type { DataOf } from '@tunlo/contracts/event';
import { phrase } from '@tunlo/units/phrase';
import { addMs, type Instant } from '@tunlo/units/time';
import { links } from './news.ts';
import { NEWS_LIFE_MS, type Send } from './send.ts';

/** For the e-mail and the phone that the account had. After a new e-mail, no reset link would reach its owner. */
export function signInWarnings(change: DataOf<typeof SignInChanged>, at: Instant): Send[] {
  const { userId, changed, email, phone, phoneProved, language } = change;
  const send = { userId, at, expiresAt: addMs(at, NEWS_LIFE_MS) };
  const warning = {
    kind: 'warning',
    language,
    message: phrase(`notification.warning.${changed}`),
    detail: phrase(changed === 'email' ? 'notification.warning.changeIt' : 'notification.warning.recoverIt'),
    link: changed === 'email' ? links.changePassword : links.recoverPassword,
  } as const;
  const mail: Send = { ...send, channel: 'email', content: { ...warning, to: email, isProved: false } };
  const mails = email ? [mail] : [];
  if (!phone) return mails;
  return [...mails, { ...send, channel: 'sms', content: { ...warning, to: phone, isProved: phoneProved } }];
}
