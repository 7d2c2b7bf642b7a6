import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import type { Language } from '@tunlo/contracts/languages';
import type { ContactMessage } from '@tunlo/contracts/notification/views';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { say } from '@tunlo/words/say';
import type { Mail } from './mail.ts';
import type { News } from './news.ts';

/** The console is in English. */
const OPERATORS: Language = 'en';

type Told = Pick<News, 'message' | 'detail'>;

export function words(language: Language, name: string, params?: PhraseParams): string {
  return say(phrase(`notification.${name}`, params), language);
}

export function newsText({ message, detail }: Told, language: Language): string {
  return words(language, 'sms.news', {
    message: say(message, language),
    detail: detail ? say(detail, language) : '',
  });
}

export function codeText(
  purpose: 'proof' | 'recovery' | 'login' | 'standIn',
  code: string,
  language: Language,
): string {
  return words(language, `sms.${purpose}`, { code });
}

export function newsMail({ message, detail }: Told, url: string, reader: UserSnapshot): Mail {
  const { language, firstName, username } = reader;
  return {
    subject: say(message, language),
    paragraphs: [
      words(language, 'mail.greeting', { name: firstName || username }),
      say(message, language),
      ...(detail ? [say(detail, language)] : []),
    ],
    action: { label: words(language, 'mail.open'), url },
    footer: words(language, 'mail.settings'),
  };
}

export function warningMail({ message, detail }: Told, url: string, language: Language): Mail {
  return {
    subject: say(message, language),
    paragraphs: [say(message, language), ...(detail ? [say(detail, language)] : [])],
    action: { label: words(language, 'mail.open'), url },
  };
}

export function resetMail(url: string, expiresAt: Instant, language: Language): Mail {
  return {
    subject: words(language, 'mail.resetSubject'),
    paragraphs: [words(language, 'mail.resetBody', { expiresAt })],
    action: { label: words(language, 'mail.resetAction'), url },
    footer: words(language, 'mail.resetIgnore'),
  };
}

function operatorsMail(subject: string, paragraphs: string[], url: string): Mail {
  return { subject, paragraphs, action: { label: words(OPERATORS, 'mail.console'), url } };
}

export function alertMail(alert: Phrase, url: string): Mail {
  const text = say(alert, OPERATORS);
  return operatorsMail(words(OPERATORS, 'mail.alertSubject', { alert: text }), [text], url);
}

export function digestMail(alerts: readonly Phrase[], url: string): Mail {
  const texts = alerts.map((alert) => say(alert, OPERATORS));
  const subject = words(OPERATORS, 'alert.digest', { count: texts.length, first: texts[0] ?? '' });
  return operatorsMail(subject, texts, url);
}

export function testText(): string {
  return words(OPERATORS, 'check.test');
}

export function testMail(url: string): Mail {
  return operatorsMail(testText(), [testText()], url);
}

export function contactMail(
  sent: Pick<ContactMessage, 'name' | 'email' | 'subject' | 'message'>,
  url: string,
): Mail {
  const subject = words(OPERATORS, 'mail.contactSubject', { subject: sent.subject });
  const from = words(OPERATORS, 'mail.contactFrom', { name: sent.name, email: sent.email });
  return {
    ...operatorsMail(subject, [from, sent.message], url),
    replyTo: { name: sent.name, address: sent.email },
  };
}
