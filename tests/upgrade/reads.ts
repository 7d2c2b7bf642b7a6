import { createHash } from 'node:crypto';
import { getUntypedClient } from '@trpc/client';
import { parse } from 'csv-parse/sync';
import type { ApiClient } from '../support/api-client.ts';
import { tokenOf } from '../support/rest-client.ts';

/** `call` is a tRPC query, as `bin.get`, or else a path to GET, as `/api/products`. */
export type Read = { as: string; call: string; input?: unknown };

async function get(url: string, reader: ApiClient): Promise<unknown> {
  const response = await fetch(url, { headers: { authorization: `Bearer ${tokenOf(reader)}` } });
  const body = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${body}`);
  const type = response.headers.get('content-type') ?? '';
  if (type.includes('json')) return JSON.parse(String(body));
  if (type.includes('csv')) return parse(body, { bom: true, columns: true });
  return { type, sha256: createHash('sha256').update(body).digest('hex') };
}

/** Links are given without their origin, whose port is new each time. */
export async function answerTo(url: string, reader: ApiClient, { call, input }: Read): Promise<unknown> {
  const answer = await (call.startsWith('/')
    ? get(url + call, reader)
    : getUntypedClient(reader.api).query(call, input));
  return JSON.parse(JSON.stringify(answer).replaceAll(/http:\/\/127\.0\.0\.1:\d+/g, ''));
}
