import { createTRPCRecursiveProxy } from '@trpc/server';
import { Pool } from 'undici';
import type { Api } from '../support/api-client.ts';

const DEADLINE_MS = 30_000;

export function openPool(url: string): Pool {
  return new Pool(url, { headersTimeout: DEADLINE_MS, bodyTimeout: DEADLINE_MS });
}

/** undici's `request` builds a stream for each reply, and the generator shares its cores with what it measures. */
export function post(pool: Pool, path: string, input: unknown, cookie = ''): Promise<Buffer> {
  const headers = { 'content-type': 'application/json', cookie };
  const chunks: Buffer[] = [];
  let status = 0;
  return new Promise((resolve, reject) => {
    pool.dispatch(
      { method: 'POST', path, headers, body: JSON.stringify(input) },
      {
        // undici knows this kind of handler by it.
        onRequestStart: () => undefined,
        onResponseStart(_controller, statusCode) {
          status = statusCode;
        },
        onResponseData: (_controller, chunk) => void chunks.push(chunk),
        onResponseEnd() {
          const body = Buffer.concat(chunks);
          if (status === 200) resolve(body);
          else reject(new Error(`${path} answered ${status}: ${body}`));
        },
        onResponseError: (_controller, error) => reject(error),
      },
    );
  });
}

/** A call as the web client makes it: a batch of one, by POST, with cookies. */
export function postCall(pool: Pool, procedure: string, input?: unknown, cookie?: string): Promise<Buffer> {
  return post(pool, `/trpc/${procedure}?batch=1`, { 0: input }, cookie);
}

export function dataOf<T>(reply: Buffer): T {
  return JSON.parse(reply.toString())[0].result.data;
}

export function lightApi(pool: Pool, cookie: string): Api {
  return createTRPCRecursiveProxy<Api>(async ({ path, args }) =>
    dataOf(await postCall(pool, path.slice(0, -1).join('.'), args[0], cookie)),
  );
}

export function check(holds: unknown, expectation: string): asserts holds {
  if (!holds) throw new Error(`A reply was wrong: expected ${expectation}.`);
}
