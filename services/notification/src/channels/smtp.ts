import { SECOND_MS } from '@tunlo/units/time';
import { createTransport } from 'nodemailer';
import type { RenderedMail } from '../domain/mail.ts';
import type { Settings } from '../settings.ts';
import { Undeliverable } from './undeliverable.ts';

const DEADLINE_MS = 10 * SECOND_MS;

export interface Mailer {
  send(to: string, mail: RenderedMail): Promise<void>;
  close(): void;
}

/** A 5xx about the recipient or the content is final. One about our login is mended by an operator, so mail waits. */
function isFinal(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}

export function connectSmtp(settings: Pick<Settings, 'SMTP_URL' | 'MAIL_FROM'>): Mailer {
  const transport = createTransport({
    url: settings.SMTP_URL,
    pool: true,
    connectionTimeout: DEADLINE_MS,
    greetingTimeout: DEADLINE_MS,
    socketTimeout: DEADLINE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return {
    async send(to: string, mail: RenderedMail): Promise<void> {
      try {
        await transport.sendMail({ ...mail, from: settings.MAIL_FROM, to: { name: '', address: to } });
      } catch (error) {
        // The server's own words quote the address, which does not belong in a log.
        throw isFinal(error)
          ? new Undeliverable('The mail server refused the recipient or the content')
          : error;
      }
    },
    close: (): void => transport.close(),
  };
}
