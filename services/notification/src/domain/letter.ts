import { type Mail, type RenderedMail, renderMail } from './mail.ts';
import { onePage } from './sms.ts';

/** A worded message with its address. `isProved` once someone has shown that the phone is theirs. */
export type Letter = { to: string; isProved: boolean } & (
  | { channel: 'sms'; text: string }
  | { channel: 'email'; mail: RenderedMail }
);

export function textTo(to: string, words: string, isProved = false): Letter {
  return { channel: 'sms', to, isProved, text: onePage(words) };
}

/** Nobody is asked to prove an address. */
export function mailTo(to: string, mail: Mail): Letter {
  return { channel: 'email', to, isProved: false, mail: renderMail(mail) };
}
