import { SECOND_MS } from '@tunlo/units/time';
import { Agent, request } from 'undici';
import * as z from 'zod';
import { ProviderUnavailable } from './provider.ts';

const CONNECTIONS = 32;
const LONGEST_REST_SECONDS = 120;

const envelope = z.object({
  status: z.boolean(),
  message: z.string().default(''),
  code: z.string().nullish(),
  data: z.unknown().optional(),
  meta: z.object({ next: z.string().nullish() }).nullish(),
});

/** An answer that says something about the request itself: it was taken, or refused for what it asked. */
export type Answer = z.output<typeof envelope> & { httpStatus: number };

export type PaystackOptions = { url: string; secretKey: string; timeoutMs: number };

export interface PaystackHttp {
  get(path: string, query?: Record<string, string>): Promise<Answer>;
  post(path: string, body: object): Promise<Answer>;
  close(): Promise<void>;
}

export function connectToPaystack({ url, secretKey, timeoutMs }: PaystackOptions): PaystackHttp {
  const dispatcher = new Agent({ connections: CONNECTIONS });
  const base = url.replace(/\/+$/, '');
  let restUntilMs = 0;

  async function exchange(path: string, body?: object): Promise<Answer> {
    const response = await request(base + path, {
      dispatcher,
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${secretKey}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const text = await response.body.text();
    const httpStatus = response.statusCode;
    if (httpStatus === 429) {
      const seconds = Number(response.headers['x-ratelimit-reset']) || 1;
      restUntilMs = performance.now() + Math.min(seconds, LONGEST_REST_SECONDS) * SECOND_MS;
    }
    if (httpStatus >= 500 || [401, 403, 408, 429].includes(httpStatus)) throw new Error(`HTTP ${httpStatus}`);
    return { ...envelope.parse(JSON.parse(text)), httpStatus };
  }

  async function call(path: string, body?: object): Promise<Answer> {
    if (performance.now() < restUntilMs) throw new ProviderUnavailable('Paystack asked for a pause');
    try {
      return await exchange(path, body);
    } catch (cause) {
      // The query is left out: it can hold an account number.
      throw new ProviderUnavailable(`Paystack gave no usable answer to ${path.split('?')[0]}`, { cause });
    }
  }

  return {
    get: (path, query) => call(query ? `${path}?${new URLSearchParams(query)}` : path),
    post: call,
    close: () => dispatcher.destroy(),
  };
}

export function dataOf<S extends z.ZodType>(answer: Answer, schema: S): z.output<S> {
  if (!answer.status) throw new ProviderUnavailable(`Paystack refused: ${answer.message}`);
  const data = schema.safeParse(answer.data);
  if (data.success) return data.data;
  throw new ProviderUnavailable('Paystack answered in an unknown shape', { cause: data.error });
}

/** A test key's daily limit is a 400 too, so a 400 counts only when it speaks of the account. */
export function isUnknownAccount({ httpStatus, message }: Answer): boolean {
  if (/limit/i.test(message)) return false;
  return httpStatus === 422 || (httpStatus === 400 && /account/i.test(message));
}
