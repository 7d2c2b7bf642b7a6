import { createHmac, timingSafeEqual } from 'node:crypto';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { request } from 'undici';
import * as z from 'zod';
import type { Transfer } from '../domain/differences.ts';
import type { PaystackOptions } from './paystack-http.ts';
import { toTransfer, transferData } from './paystack-transfers.ts';

const webhookEvent = z.object({ event: z.string().startsWith('transfer.'), data: transferData });

const sign = (secretKey: string, body: string): string =>
  createHmac('sha512', secretKey).update(body).digest('hex');

export function readWebhook(secretKey: string, body: string, signature: string): Transfer | null {
  const expected = Buffer.from(sign(secretKey, body));
  const given = Buffer.from(signature);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw refuse('badSignature');
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    throw refuseCommonly('malformed');
  }
  const known = webhookEvent.safeParse(json);
  return known.success ? toTransfer(known.data.data) : null;
}

/** Posts a signed event that is about nothing, as Paystack would, and answers with what went wrong. */
export async function tryWebhook(
  { secretKey, timeoutMs }: PaystackOptions,
  url: string,
): Promise<string | null> {
  const body = JSON.stringify({ event: 'tunlo.doctor' });
  try {
    const reply = await request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-paystack-signature': sign(secretKey, body) },
      body,
      signal: AbortSignal.timeout(timeoutMs),
    });
    const text = await reply.body.text();
    if (reply.statusCode !== 200) return `it answered HTTP ${reply.statusCode}`;
    return text.includes('"received"') ? null : 'something other than Tunlo answered';
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code ?? error);
  }
}
