import { createHash } from 'node:crypto';
import { isRefusal, Refusal, refuseFields } from '@tunlo/contracts/refusal';
import { unlessDown } from '../services.ts';
import type { Call, Endpoint } from './endpoint.ts';

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';
export const LONGEST_KEY = 255;

const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

/**
 * Gives a caller's repeat of a request its first answer. Repeats that overlap, or follow a lost reply, get no answer
 * from here, but share a `commandId`: the endpoint passes that to its service, which acts on it once.
 */
export async function answerOnce(endpoint: Endpoint, call: Call): Promise<unknown> {
  const key = endpoint.takesIdempotencyKey && call.reply.request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  if (typeof key !== 'string' || key === '') return endpoint.answer(call);
  if (key.length > LONGEST_KEY)
    throw refuseFields({ [IDEMPOTENCY_HEADER]: [{ code: 'common.tooLong', params: { max: LONGEST_KEY } }] });

  const { auth } = call.services;
  // Of the parsed input, so that neither the order of its fields nor their spelling makes it another request.
  const keyed = { key, digest: digestOf(endpoint.paths, call.params, call.input) };
  const earlier = await auth.takeKey(keyed);
  if (earlier.answer !== null) return JSON.parse(earlier.answer);
  const settle = (answer: string | null): Promise<unknown> =>
    unlessDown(auth.settleKey({ ...keyed, answer }), null);
  try {
    const answer = await endpoint.answer({ ...call, commandId: earlier.commandId });
    await settle(JSON.stringify(answer));
    return answer;
  } catch (error) {
    if (error instanceof Refusal && !isRefusal(error, 'unavailable')) await settle(null);
    throw error;
  }
}
