import { MAX_UPLOAD_BODY_BYTES } from '@tunlo/contracts/catalogue/api';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { admit } from '@tunlo/service-kit/http/authenticate';
import { acceptOnlyJson, type TrpcRequest, trpcHandler } from '@tunlo/service-kit/http/trpc-handler';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Edge } from '../edge.ts';
import { compressLarge } from '../http/compress.ts';
import { createContext } from './context.ts';
import { appRouter } from './router.ts';

export const MAX_BATCH_SIZE = 20;
const BODY_LIMIT_BYTES = 128 * 1024;
/** A call, or a batch with a call, that may carry a photo or a price list. */
const UPLOADS_PATH = '/trpc/:path(.*operator.products.*)';

/** Cookies go with a request whichever page made it, so one made by another site's page is refused. */
function isFromElsewhere({ headers, host }: FastifyRequest, publicUrl: string): boolean {
  const { origin } = headers;
  if (headers['sec-fetch-site'] === 'cross-site') return true;
  return (
    origin !== undefined && ![new URL(publicUrl).origin, `http://${host}`, `https://${host}`].includes(origin)
  );
}

export async function trpcRoutes(app: FastifyInstance, edge: Edge): Promise<void> {
  acceptOnlyJson(app);
  app.addHook('onSend', compressLarge);

  async function guard(request: TrpcRequest, reply: FastifyReply): Promise<void> {
    if (isFromElsewhere(request, edge.settings.PUBLIC_URL)) throw refuseCommonly('forbidden');
    reply.header('cache-control', 'no-store');
  }

  /** Only an operator sends files, so a body of that size is read for no one else. */
  async function guardUpload(request: TrpcRequest, reply: FastifyReply): Promise<void> {
    if (Number(request.headers['content-length']) <= BODY_LIMIT_BYTES) return;
    admit('operator', (await edge.signIns.of(request, reply))?.caller ?? null);
  }

  const handler = trpcHandler({
    router: appRouter,
    maxBatchSize: MAX_BATCH_SIZE,
    createContext: (request: FastifyRequest, reply: FastifyReply) => createContext(edge, request, reply),
  });

  const method = ['GET', 'POST'];
  app.route({ method, url: '/trpc/:path', onRequest: guard, bodyLimit: BODY_LIMIT_BYTES, handler });
  app.post(UPLOADS_PATH, { onRequest: [guard, guardUpload], bodyLimit: MAX_UPLOAD_BODY_BYTES }, handler);
}
