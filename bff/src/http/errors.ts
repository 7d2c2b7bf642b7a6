import { Refusal, refusalStatus, refuseCommonly } from '@tunlo/contracts/refusal';
import { say } from '@tunlo/words/say';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { languageOf } from './language.ts';

/** The refusal that an error amounts to, Fastify's own included; null for a fault of ours. */
function refusalFor(error: FastifyError | Error): Refusal | null {
  if (error instanceof Refusal) return error;
  const status = 'statusCode' in error ? (error.statusCode ?? 500) : 500;
  if (status >= 500) return null;
  if (status === 404) return refuseCommonly('notFound');
  if (status === 403) return refuseCommonly('forbidden');
  return refuseCommonly(status === 413 ? 'tooLarge' : 'malformed');
}

/** Someone who asks for what is not theirs leaves a line in the log. */
export function logIfForbidden(
  refusal: Refusal | null,
  route: string | undefined,
  request: FastifyRequest,
): void {
  if (refusal?.kind === 'forbidden')
    request.log.info({ route, address: request.ip, refusal: refusal.code }, 'Access was refused');
}

/** What to tell the caller. A fault of ours is logged, and its stack never leaves the process. */
export function describeFailure(
  error: FastifyError | Error,
  request: FastifyRequest,
): { status: number; message: string } {
  const refusal = refusalFor(error);
  if (!refusal) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  logIfForbidden(refusal, request.routeOptions.url, request);
  return {
    status: refusal ? refusalStatus[refusal.kind] : 500,
    message: say(refusal?.reason ?? { code: 'common.internal' }, languageOf(request)),
  };
}

/** Answers `{"error": "…"}` for any route that has no shape of its own. */
export function sendError(error: FastifyError | Error, request: FastifyRequest, reply: FastifyReply): void {
  const { status, message } = describeFailure(error, request);
  reply.code(status).send({ error: message });
}
