import { isRefusal } from '@tunlo/contracts/refusal';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { describeFailure, sendError } from '../http/errors.ts';

/** The screen that offers a download. It asks for a sign-in, and is returned to afterwards. */
function screenOf({ routeOptions, params }: FastifyRequest): string {
  const { batchId } = params as { batchId?: string };
  if (batchId) return `/dashboard/operator/payouts/${encodeURIComponent(batchId)}`;
  return routeOptions.url === '/reports/statement.csv'
    ? '/dashboard/sell_history'
    : '/dashboard/operator/reports';
}

/** A program gets the usual JSON. Someone who followed a link is taken to log in, or reads a sentence. */
export function sendDownloadError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { accept, authorization } = request.headers;
  if (authorization || !accept?.includes('text/html')) sendError(error, request, reply);
  else if (isRefusal(error, 'unauthenticated')) reply.redirect(screenOf(request));
  else {
    const { status, message } = describeFailure(error, request);
    reply.code(status).type('text/plain; charset=utf-8').send(message);
  }
}
