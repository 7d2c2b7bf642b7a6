import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { FastifyBaseLogger } from 'fastify';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from 'smtp-server';
import type { FaultSwitch, Faults } from './faults.ts';
import type { Mailbox } from './mailbox.ts';
import type { Settings } from './settings.ts';

const MAX_MESSAGE_BYTES = 1024 * 1024;

const smtpError = (responseCode: number, message: string): Error =>
  Object.assign(new Error(message), { responseCode });

/** A client that logged in before the fault, or never does, is refused when it sends. */
const SENDER_ERRORS: Record<Faults['email'], Error | null> = {
  ok: null,
  down: smtpError(451, 'Try again later'),
  'bad-key': smtpError(530, 'Authentication required'),
};

export async function startSmtp(
  settings: Settings,
  mailbox: Mailbox,
  faults: FaultSwitch,
  log: FastifyBaseLogger,
): Promise<{ port: number; stop(): Promise<void> }> {
  async function receive(stream: SMTPServerDataStream, session: SMTPServerSession): Promise<void> {
    const { text = '', subject = '', html } = await simpleParser(stream, { skipTextToHtml: true });
    if (stream.sizeExceeded) throw smtpError(552, 'The message is too large');
    for (const { address } of session.envelope.rcptTo) {
      mailbox.deliver({ channel: 'email', to: address, text, subject, ...(html && { html }) });
    }
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    size: MAX_MESSAGE_BYTES,
    closeTimeout: 50,
    onAuth: ({ username }, _session, done) =>
      faults.current().email === 'bad-key'
        ? done(smtpError(535, 'Authentication failed'))
        : done(null, { user: username }),
    onMailFrom: (_address, _session, done) => done(SENDER_ERRORS[faults.current().email]),
    onData(stream, session, done) {
      receive(stream, session).then(() => done(), done);
    },
  });
  server.on('error', (error) => log.warn({ err: error }, 'SMTP connection failed'));
  const listener = server.listen(settings.SMTP_PORT, settings.HOST);
  await once(listener, 'listening');
  return {
    port: (listener.address() as AddressInfo).port,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
