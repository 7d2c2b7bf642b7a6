import rateLimit from '@fastify/rate-limit';
import type { Caller } from '@tunlo/contracts/caller';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { MINUTE_MS } from '@tunlo/units/time';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const USERS_REMEMBERED = 50_000;

/** Counts one call by this user, and refuses it past their limit. A stranger's is not counted. */
export type UserLimit = (caller: Caller | undefined, reply: FastifyReply) => Promise<void>;

/** By user, since a whole mobile network can share an address; and by call, since a request may be a batch. */
export async function registerUserLimit(app: FastifyInstance, callsPerMinute: number): Promise<UserLimit> {
  app.decorateRequest('userId', '');
  await app.register(rateLimit, {
    global: false,
    max: callsPerMinute,
    timeWindow: MINUTE_MS,
    cache: USERS_REMEMBERED,
    keyGenerator: (request: FastifyRequest): string => request.getDecorator<string>('userId'),
  });
  const count = app.createRateLimit();

  return async (caller, reply) => {
    if (!caller) return;
    reply.request.setDecorator('userId', caller.userId);
    const usage = await count(reply.request);
    if (usage.isAllowed || !usage.isExceeded) return;
    reply.header('retry-after', usage.ttlInSeconds);
    throw refuseCommonly('tooMany');
  };
}
