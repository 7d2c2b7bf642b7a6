import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { FaultSwitch } from '../faults.ts';
import { PaystackRefusal } from './refusal.ts';

const WINDOW_MS = 60_000;
/** Of all kinds together. */
const TEST_CALLS = 100;
const LIVE_CALLS = new Map([
  ['POST /transfer', 900],
  ['GET /transfer/verify/:reference', 600],
  ['POST /transferrecipient', 600],
]);

/** Counts each minute's calls from its first, while the `limits` switch is on. */
export async function enforceLimits(api: FastifyInstance, faults: FaultSwitch): Promise<void> {
  const isTest = (): boolean => faults.current().limits === 'test';
  const keyOf = ({ method, routeOptions }: FastifyRequest): string =>
    isTest() ? 'all' : `${method} ${routeOptions.url}`;
  await api.register(rateLimit, { global: false });
  api.addHook(
    'onRequest',
    api.rateLimit({
      timeWindow: WINDOW_MS,
      keyGenerator: keyOf,
      allowList: (_request, key) => faults.current().limits === 'ok' || !(isTest() || LIVE_CALLS.has(key)),
      max: (_request, key) => LIVE_CALLS.get(key) ?? TEST_CALLS,
      errorResponseBuilder: () => new PaystackRefusal(429, 'rate_limited', 'Too many requests'),
    }),
  );
}
