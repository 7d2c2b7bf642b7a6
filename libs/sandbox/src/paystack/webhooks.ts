import { createHmac } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { request } from 'undici';
import type { FaultSwitch } from '../faults.ts';

const RETRY_DELAYS_MS = [500, 2_000, 10_000, 60_000];
const TIMEOUT_MS = 10_000;

export interface Webhook {
  body: string;
  signature: string;
}

/** Rejects unless the receiver took the webhook. */
export type WebhookReceiver = (webhook: Webhook) => Promise<unknown>;
export type SendWebhook = (event: string, data: object) => void;
export type Later = (delayMs: number, work: () => void) => void;

export const sign = (secretKey: string, body: string): string =>
  createHmac('sha512', secretKey).update(body).digest('hex');

export function postTo(url: string): WebhookReceiver {
  return async ({ body, signature }) => {
    const { statusCode, body: reply } = await request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-paystack-signature': signature },
      body,
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
    });
    await reply.dump();
    if (statusCode >= 300) throw new Error(`The webhook was answered ${statusCode}`);
  };
}

export function webhookSender(parts: {
  secretKey: string;
  receiver: WebhookReceiver | undefined;
  faults: FaultSwitch;
  later: Later;
  log: FastifyBaseLogger;
}): SendWebhook {
  function send(webhook: Webhook, failures: number): void {
    parts.receiver?.(webhook).catch((error: unknown) => {
      const delayMs = RETRY_DELAYS_MS[failures];
      if (delayMs === undefined) parts.log.warn({ err: error }, 'Gave up on a webhook');
      else parts.later(delayMs, () => send(webhook, failures + 1));
    });
  }

  return (event, data) => {
    const body = JSON.stringify({ event, data });
    const webhook = { body, signature: sign(parts.secretKey, body) };
    // A repeat comes late enough to land after a reversal that followed it.
    const delaysMs = { ok: [0], repeat: [0, 0, 500], drop: [] }[parts.faults.current().webhook];
    for (const delayMs of delaysMs) parts.later(delayMs, () => send(webhook, 0));
  };
}
