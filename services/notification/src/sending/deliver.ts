import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import type { Mailer } from '../channels/smtp.ts';
import type { Texter } from '../channels/termii.ts';
import type { Context } from '../context.ts';
import { type Mail, renderMail } from '../domain/mail.ts';
import { links } from '../domain/news.ts';
import type { Send } from '../domain/send.ts';
import { onePage } from '../domain/sms.ts';
import { offerText, receiptText } from '../domain/walk-in-texts.ts';
import { alertMail, codeText, contactMail, newsMail, newsText, resetMail } from '../domain/wording.ts';

export type Providers = { mailer: Mailer; texter: Texter };

/** Words a send and hands it to its provider. News goes to the address and in the language that its reader has now. */
export async function deliver(
  context: Context,
  { mailer, texter }: Providers,
  send: Send,
  readers: ReadonlyMap<string, UserSnapshot>,
): Promise<void> {
  const { sealer, settings } = context;
  const { content } = send;
  const url = (path: string): string => settings.PUBLIC_URL + path;
  const text = (phone: string, words: string): Promise<void> => texter.send(phone, onePage(words));
  const mail = (to: string, letter: Mail): Promise<void> => mailer.send(to, renderMail(letter));

  switch (content.kind) {
    case 'news': {
      const reader = send.userId && readers.get(send.userId);
      if (!reader) throw new Error("The reader's contact details have not arrived yet");
      if (send.channel === 'email') return mail(reader.email, newsMail(content, url(content.link), reader));
      return reader.phone ? text(reader.phone, newsText(content, reader.language)) : undefined;
    }
    case 'code':
      return text(
        content.phone,
        codeText(content.purpose, sealer.open(content.sealedCode), content.language),
      );
    case 'walkInOffer':
      return text(sealer.open(content.sealedPhone), offerText(content, sealer.open(content.sealedCode)));
    case 'walkInReceipt':
      return text(sealer.open(content.sealedPhone), receiptText(content));
    case 'reset':
      return mail(
        content.email,
        resetMail(url(sealer.open(content.sealedPath)), send.expiresAt, content.language),
      );
    case 'alert':
      return mail(settings.OPERATOR_EMAIL, alertMail(content.alert, url(links.operator)));
    case 'contact':
      return mail(settings.OPERATOR_EMAIL, contactMail(content, url(links.operatorMessages)));
  }
}
