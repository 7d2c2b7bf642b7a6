import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import { tracePath } from '@tunlo/contracts/settlement/stock';
import type { Context } from '../context.ts';
import { invoiceMail } from '../domain/invoice-mail.ts';
import { type Letter, mailTo, textTo } from '../domain/letter.ts';
import { links } from '../domain/news.ts';
import type { Send } from '../domain/send.ts';
import {
  claimSite,
  decisionText,
  offerText,
  receiptText,
  transferNewsText,
  transferOfferText,
} from '../domain/walk-in-texts.ts';
import {
  alertMail,
  codeText,
  contactMail,
  digestMail,
  newsMail,
  newsText,
  resetMail,
  warningMail,
} from '../domain/wording.ts';

export type Readers = ReadonlyMap<string, UserSnapshot>;

/** An agent whom an operator has verified is known to us, even if they were enrolled with no code. */
export async function readersOf({ store }: Context, sends: readonly Send[]): Promise<Readers> {
  const readers = await store.contacts.byId(sends.flatMap(({ userId }) => userId ?? []));
  const unproved = [...readers.values()].filter(({ phoneProved }) => !phoneProved);
  const agents = await store.agents.byId(unproved.map(({ id }) => id));
  for (const reader of unproved) {
    const agent = agents.get(reader.id);
    if (agent?.verified) readers.set(reader.id, { ...reader, phoneProved: true });
  }
  return readers;
}

/** Words a send. News goes to the address, if any, and in the language that its reader has now. */
export function compose({ sealer, settings }: Context, send: Send, readers: Readers): Letter | null {
  const { content, channel } = send;
  const url = (path: string): string => settings.PUBLIC_URL + path;

  switch (content.kind) {
    case 'news': {
      const reader = send.userId && readers.get(send.userId);
      if (!reader) throw new Error("The reader's contact details have not arrived yet");
      if (channel === 'email')
        return reader.email ? mailTo(reader.email, newsMail(content, url(content.link), reader)) : null;
      return reader.phone
        ? textTo(reader.phone, newsText(content, reader.language), reader.phoneProved)
        : null;
    }
    case 'warning':
      return channel === 'email'
        ? mailTo(content.to, warningMail(content, url(content.link), content.language))
        : textTo(content.to, newsText(content, content.language), content.isProved);
    case 'code':
      return textTo(
        content.phone,
        codeText(content.purpose, sealer.open(content.sealedCode), content.language),
      );
    case 'accessCode':
      return textTo(
        sealer.open(content.sealedPhone),
        codeText(content.purpose, sealer.open(content.sealedCode), content.language),
      );
    case 'walkInOffer':
      return textTo(sealer.open(content.sealedPhone), offerText(content, sealer.open(content.sealedCode)));
    case 'walkInReceipt':
      return textTo(sealer.open(content.sealedPhone), receiptText(content));
    case 'walkInTransferOffer': {
      const account = { ...content.account, holder: sealer.open(content.account.sealedHolder) };
      return textTo(
        sealer.open(content.sealedPhone),
        transferOfferText(content, account, sealer.open(content.sealedCode)),
      );
    }
    case 'walkInTransferNews':
      return textTo(
        sealer.open(content.sealedPhone),
        transferNewsText(content, claimSite(settings.PUBLIC_URL)),
      );
    case 'walkInDecision':
      return textTo(sealer.open(content.sealedPhone), decisionText(content, claimSite(settings.PUBLIC_URL)));
    case 'reset':
      return mailTo(
        content.email,
        resetMail(url(sealer.open(content.sealedPath)), send.expiresAt, content.language),
      );
    case 'invoice':
      return mailTo(content.to, invoiceMail(content, url(tracePath(content.invoice.traceToken))));
    case 'alert':
      return mailTo(settings.OPERATOR_EMAIL, alertMail(content.alert, url(links.operator)));
    case 'digest':
      return mailTo(settings.OPERATOR_EMAIL, digestMail(content.alerts, url(links.operator)));
    case 'contact':
      return mailTo(settings.OPERATOR_EMAIL, contactMail(content, url(links.operatorMessages)));
  }
}
