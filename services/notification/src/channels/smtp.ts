import type { ChannelCheck } from '@tunlo/contracts/notification/views';
import type { Phrase } from '@tunlo/units/phrase';
import { SECOND_MS } from '@tunlo/units/time';
import { createTransport } from 'nodemailer';
import type { RenderedMail } from '../domain/mail.ts';
import type { Settings } from '../settings.ts';
import { check, finding } from './check.ts';
import { AccountRefused, Undeliverable } from './errors.ts';

const DEADLINE_MS = 10 * SECOND_MS;
const LOGIN_REQUIRED = 530;

export interface Mailer {
  send(to: string, mail: RenderedMail): Promise<void>;
  /** Logs in, and sends nothing. */
  check(): Promise<ChannelCheck[]>;
  close(): void;
}

type SmtpError = { code?: string; command?: string; responseCode?: number; response?: string };

/** What an error of nodemailer's means. The server's own words quote the address, which does not belong in a log. */
export function readSmtpError(error: unknown): unknown {
  const { code, command, responseCode = 0, response = '' } = error as SmtpError;
  if (code === 'EAUTH' || responseCode === LOGIN_REQUIRED) return new AccountRefused('smtpLogin');
  if (responseCode < 500) return error;
  // Some servers judge the sender only once they have the recipient, or the whole message.
  const isAboutMessage =
    (command === 'RCPT TO' || command === 'DATA') &&
    !/relay (access )?denied|sender address rejected|not verified/i.test(response);
  return isAboutMessage
    ? new Undeliverable('The mail server refused the recipient or the content')
    : new AccountRefused('smtpSender');
}

function rethrow(error: unknown): never {
  throw readSmtpError(error);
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

  async function logIn(): Promise<Phrase> {
    await transport.verify().catch(rethrow);
    return finding('smtp');
  }

  return {
    async send(to: string, mail: RenderedMail): Promise<void> {
      await transport
        .sendMail({ ...mail, from: settings.MAIL_FROM, to: { name: '', address: to } })
        .catch(rethrow);
    },
    check: async (): Promise<ChannelCheck[]> => [await check('SMTP_URL', logIn)],
    close: (): void => transport.close(),
  };
}
