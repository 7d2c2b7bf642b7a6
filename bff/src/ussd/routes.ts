import { createHash, timingSafeEqual } from 'node:crypto';
import { phone } from '@tunlo/contracts/auth/forms';
import { parseInput } from '@tunlo/contracts/problems';
import { isRefusal, refuseCommonly } from '@tunlo/contracts/refusal';
import { observe } from '@tunlo/service-kit/telemetry/observe';
import { say } from '@tunlo/words/say';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Edge } from '../edge.ts';
import { type Sources, serveStep } from './call.ts';
import { knowCallers } from './callers.ts';
import { ending, type Reply, unavailable } from './menu/menu.ts';
import { StepFailed } from './menu/step-failed.ts';

/** The gateway waits 10 s, and the network has its own delays. */
const STEP_WITHIN_MS = 3000;

type Callback = FastifyRequest<{ Params: { secret: string } }>;

/** Africa's Talking's form. `text` is every input so far, and no network lets a call last long enough for more. */
const form = z.object({
  sessionId: z.string().min(1).max(200),
  phoneNumber: phone,
  text: z.string().max(500).default(''),
});

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

function startClock(): Sources['inTime'] {
  const endMs = performance.now() + STEP_WITHIN_MS;
  return <T>(asking: Promise<T>, withinMs = endMs - performance.now()): Promise<T> =>
    new Promise<T>((resolve, reject) => {
      const timer = setTimeout(() => reject(refuseCommonly('unavailable')), Math.max(0, withinMs));
      asking.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}

/** The gateway signs nothing, so the path is the secret. Neither it nor the keys may reach a log, a trace or a metric. */
export async function ussdRoutes(
  app: FastifyInstance,
  { settings, clients, catalogue }: Edge,
): Promise<void> {
  const { USSD_SECRET: secret } = settings;
  if (!secret) return;
  const expected = digest(secret);
  const services = clients.as({});
  const whoIsOn = knowCallers(services, secret);

  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    async (_request: FastifyRequest, body: string | Buffer) =>
      Object.fromEntries(new URLSearchParams(String(body))),
  );

  async function admit({ params }: Callback): Promise<void> {
    if (!timingSafeEqual(digest(params.secret), expected)) throw refuseCommonly('notFound');
  }

  /** A gateway shows its own error for anything but a 200, so even a fault ends in a sentence. */
  async function replyTo({ body, log }: Callback): Promise<Reply> {
    try {
      const { sessionId, phoneNumber, text } = parseInput(form, body);
      const keys =
        text === '' ? [] : text.split('*').map((key: string): string => key.replace(/#$/, '').trim());
      const sources = { services, catalogue, inTime: startClock() };
      return await observe({ procedure: 'ussd' }, () =>
        serveStep(sources, { sessionId, keys, caller: whoIsOn({ sessionId, phone: phoneNumber }) }),
      );
    } catch (error) {
      if (isRefusal(error, 'invalid'))
        return ending(`${Object.keys(error.fields ?? {})[0] ?? 'form'}: ${say(error.reason, 'en')}`, 'en');
      log.error({ err: error }, 'A USSD step failed');
      return unavailable(error instanceof StepFailed ? error.language : 'en');
    }
  }

  app.post(
    '/ussd/:secret',
    { onRequest: admit },
    async (request: Callback, reply: FastifyReply): Promise<string> => {
      const { ends, text } = await replyTo(request);
      reply.type('text/plain').header('cache-control', 'no-store');
      return `${ends ? 'END' : 'CON'} ${text}`;
    },
  );
}
