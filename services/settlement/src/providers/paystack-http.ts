import { type Instant, SECOND_MS } from '@tunlo/units/time';
import { Agent, request } from 'undici';
import * as z from 'zod';
import { CallPaused, KeyRefused, ProviderUnavailable } from './provider.ts';

/** More than the payouts that are sent at once, so that a look-up never queues behind them. */
const CONNECTIONS = 64;
const LONGEST_PAUSE_SECONDS = 120;

const envelope = z.object({
  status: z.boolean(),
  message: z.string().default(''),
  type: z.string().nullish(),
  code: z.string().nullish(),
  data: z.unknown().optional(),
  meta: z.object({ next: z.string().nullish() }).nullish(),
});

/** An answer that says something about the request itself: it was taken, or refused for what it asked. */
export type Answer = z.output<typeof envelope> & { httpStatus: number; sentAt: Instant | null };

export type PaystackOptions = { url: string; secretKey: string; timeoutMs: number };

export interface PaystackHttp {
  get(path: string, query?: Record<string, string>): Promise<Answer>;
  post(path: string, body: object): Promise<Answer>;
  close(): Promise<void>;
}

/** What Paystack counts its limits by. It holds no reference or account number, so it may be logged. */
function nameOfCall(method: string, path: string): string {
  return `${method} ${path.replace(/\?.*/, '').split('/', 3).join('/')}`;
}

/** A 403 for a transfer alone says that the business may not send any, while its key is good. */
function refusesKey(call: string, { httpStatus, message }: Answer): boolean {
  if (httpStatus < 400) return false;
  return /invalid key|ip address/i.test(message) || (httpStatus === 403 && call !== 'POST /transfer');
}

/** Trouble at a bank or between banks, which says nothing of the account or the transfer. */
function isPassing({ status, type, code, message }: Answer): boolean {
  const justNow = /at (this|the) (time|moment)|just now|again later|temporar|timed? ?out/i;
  return !status && ([type, code].includes('processor_error') || justNow.test(message));
}

export function connectToPaystack({ url, secretKey, timeoutMs }: PaystackOptions): PaystackHttp {
  const dispatcher = new Agent({ connections: CONNECTIONS });
  const base = url.replace(/\/+$/, '');
  const pausedUntilMs = new Map<string, number>();

  function pause(call: string, resetHeader: unknown): CallPaused {
    const forMs = Math.min(Math.max(Number(resetHeader) || 0, 1), LONGEST_PAUSE_SECONDS) * SECOND_MS;
    pausedUntilMs.set(call, performance.now() + forMs);
    return new CallPaused(call, forMs);
  }

  async function exchange(call: string, path: string, body?: object): Promise<Answer> {
    const response = await request(base + path, {
      dispatcher,
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${secretKey}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const text = await response.body.text();
    const { statusCode: httpStatus, headers } = response;
    if (httpStatus === 429) throw pause(call, headers['x-ratelimit-reset']);
    if (httpStatus === 401) throw new KeyRefused(call);
    if (httpStatus >= 500 || httpStatus === 408) throw new Error(`HTTP ${httpStatus}`);
    const sentAt = new Date(String(headers.date)).toJSON();
    const answer = { ...envelope.parse(JSON.parse(text)), httpStatus, sentAt };
    if (refusesKey(call, answer)) throw new KeyRefused(call);
    if (isPassing(answer)) throw new Error(`HTTP ${httpStatus}, to be tried again`);
    return answer;
  }

  async function send(path: string, body?: object): Promise<Answer> {
    const call = nameOfCall(body ? 'POST' : 'GET', path);
    const pausedForMs = Math.ceil((pausedUntilMs.get(call) ?? 0) - performance.now());
    if (pausedForMs > 0) throw new CallPaused(call, pausedForMs);
    try {
      return await exchange(call, path, body);
    } catch (cause) {
      if (cause instanceof ProviderUnavailable) throw cause;
      throw new ProviderUnavailable(`Paystack gave no usable answer to ${call}`, { cause });
    }
  }

  return {
    get: (path, query) => send(query ? `${path}?${new URLSearchParams(query)}` : path),
    post: send,
    close: () => dispatcher.destroy(),
  };
}

export function dataOf<S extends z.ZodType>(answer: Answer, schema: S): z.output<S> {
  if (!answer.status) throw new ProviderUnavailable(`Paystack refused: ${answer.message}`);
  const data = schema.safeParse(answer.data);
  if (data.success) return data.data;
  throw new ProviderUnavailable('Paystack answered in an unknown shape', { cause: data.error });
}

/** The rows of a list that fit the schema. One that does not loses no other. */
export function rowsOf<S extends z.ZodType>(answer: Answer, schema: S): z.output<S>[] {
  return dataOf(answer, z.array(z.unknown())).flatMap((row: unknown) => schema.safeParse(row).data ?? []);
}

/** A spent quota of look-ups may be a 400 too, so a 400 counts only when it speaks of the account. */
export function isUnknownAccount({ httpStatus, message }: Answer): boolean {
  if (/limit/i.test(message)) return false;
  return httpStatus === 422 || (httpStatus === 400 && /account/i.test(message));
}
