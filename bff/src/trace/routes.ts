import { Refusal, refusalStatus } from '@tunlo/contracts/refusal';
import { tracePath } from '@tunlo/contracts/settlement/stock';
import type { FastifyInstance } from 'fastify';
import type { Edge } from '../edge.ts';
import { renderNoTrace, renderTrace } from './page.ts';

/** The link is all that guards the page, so it is kept from search engines and shared caches. */
export async function traceRoutes(app: FastifyInstance, { clients }: Edge): Promise<void> {
  app.get<{ Params: { token: string } }>(tracePath(':token'), async (request, reply): Promise<string> => {
    const { settlement } = clients.as({ address: request.ip });
    reply.headers({ 'cache-control': 'private, no-cache', 'x-robots-tag': 'noindex' });
    try {
      const page = renderTrace(await settlement.trace({ token: request.params.token }));
      reply.type('text/html; charset=utf-8');
      return page;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const reason = error.kind === 'unavailable' ? 'unavailable' : 'notFound';
      reply.code(refusalStatus[reason]).type('text/html; charset=utf-8');
      return renderNoTrace(reason);
    }
  });
}
