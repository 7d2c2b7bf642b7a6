import Fastify, { type FastifyError } from 'fastify';
import * as z from 'zod';
import { type Controls, serveControls } from './controls.ts';
import { openFaults } from './faults.ts';
import { serveKeypad } from './keypad.ts';
import { openMailbox } from './mailbox.ts';
import { openFloat } from './paystack/float.ts';
import { servePaystack } from './paystack/routes.ts';
import { type Later, postTo, type WebhookReceiver, webhookSender } from './paystack/webhooks.ts';
import { type GivenSettings, settingsSchema } from './settings.ts';
import { startSmtp } from './smtp.ts';
import { openTable } from './table.ts';
import { serveTermii } from './termii.ts';

export interface Sandbox extends Controls {
  /** The base URL of Paystack and of Termii. */
  url: string;
  smtpUrl: string;
  stop(): Promise<void>;
}

/** A test that runs no BFF passes `onWebhook` in place of PAYSTACK_WEBHOOK_URL. */
export async function startSandbox(given: GivenSettings, onWebhook?: WebhookReceiver): Promise<Sandbox> {
  const settings = settingsSchema.parse(given);
  const { SANDBOX_DATA: folder, PAYSTACK_SECRET_KEY: secretKey, PAYSTACK_WEBHOOK_URL: webhookUrl } = settings;
  const { USSD_CALLBACK_URL: callbackUrl } = settings;
  const app = Fastify({
    logger: { level: settings.LOG_LEVEL },
    forceCloseConnections: true,
  });
  app.setErrorHandler((error: FastifyError, _request, reply) =>
    error instanceof z.ZodError
      ? reply.code(400).send({ error: z.prettifyError(error) })
      : reply.code(error.statusCode ?? 500).send({ error: error.message }),
  );

  let stopped = false;
  const later: Later = (delayMs, work) => setTimeout(() => stopped || work(), delayMs).unref();
  const faults = openFaults(folder);
  const mailbox = openMailbox(folder);
  const receiver = webhookUrl ? postTo(webhookUrl) : onWebhook;
  const float = openFloat(folder, webhookSender({ secretKey, receiver, faults, later, log: app.log }), later);

  servePaystack(app, { secretKey, float, recipients: openTable(folder, 'recipients'), faults });
  serveTermii(app, settings.TERMII_API_KEY, mailbox, faults);
  if (callbackUrl) serveKeypad(app, callbackUrl);
  const controls = serveControls(app, mailbox, float, faults, callbackUrl !== undefined);
  for (const path of ['/healthz', '/readyz']) app.get(path, () => ({ status: 'ok' }));

  const smtp = await startSmtp(settings, mailbox, faults, app.log);
  const url = await app.listen({ host: settings.HOST, port: settings.PORT });
  return {
    ...controls,
    url,
    smtpUrl: `smtp://tunlo:sandbox@${new URL(url).hostname}:${smtp.port}`,
    async stop() {
      stopped = true;
      await Promise.all([app.close(), smtp.stop()]);
    },
  };
}
