import type { Letter } from '../domain/letter.ts';
import type { Mailer } from './smtp.ts';
import type { Texter } from './termii.ts';

export type Providers = { sms: Texter; email: Mailer };

export function handOver({ sms, email }: Providers, letter: Letter): Promise<void> {
  return letter.channel === 'sms' ? sms.send(letter.to, letter.text) : email.send(letter.to, letter.mail);
}
