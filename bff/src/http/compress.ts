import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Most replies are smaller, and not worth the work. Lists are not, and a phone pays for every byte of them. */
const LEAST_BYTES = 4096;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/;
const zip = promisify(gzip);

/** An `onSend` hook. Streams, such as live updates, pass as they are. */
export async function compressLarge(
  request: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
): Promise<unknown> {
  if (!Buffer.isBuffer(payload) || payload.length < LEAST_BYTES) return payload;
  if (!ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')) return payload;
  reply.header('content-encoding', 'gzip');
  return zip(payload, { level: 3 });
}
