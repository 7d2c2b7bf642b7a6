import compress from '@fastify/compress';
import type { CreateFastifyContextOptions } from '@trpc/server/adapters/fastify';
import { MAX_UPLOAD_BODY_BYTES } from '@tunlo/contracts/catalogue/api';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { admit } from '@tunlo/service-kit/http/authenticate';
import { type TrpcOptions, trpcPlugin } from '@tunlo/service-kit/http/trpc';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { Edge } from '../edge.ts';
import { type Context, createContext } from './context.ts';
import { appRouter } from './router.ts';

export const BODY_LIMIT_BYTES = 128 * 1024;
const MAX_BATCH_SIZE = 20;
/** Narrows the adapter's `/:path` to a call, or a batch with a call, that may carry a photo or a price list. */
const UPLOAD_PATHS = '(.*operator.products.*|.*disputes.addPhoto.*)';
const USERS_UPLOAD = /^\/trpc\/disputes\.addPhoto(\?|$)/;

/** Cookies go with a request whichever page made it, so one made by another site's page is refused. */
function isFromElsewhere({ headers, host }: FastifyRequest, publicUrl: string): boolean {
  const { origin } = headers;
  if (headers['sec-fetch-site'] === 'cross-site') return true;
  return (
    origin !== undefined && ![new URL(publicUrl).origin, `http://${host}`, `https://${host}`].includes(origin)
  );
}

export async function trpcRoutes(app: FastifyInstance, edge: Edge): Promise<void> {
  const options: TrpcOptions = {
    router: appRouter,
    maxBatchSize: MAX_BATCH_SIZE,
    createContext: ({ req, res }: CreateFastifyContextOptions): Context => createContext(edge, req, res),
  };

  /** A body of that size is read only from an operator, or as one user's photo for a dispute. */
  async function uploadRoute(scope: FastifyInstance): Promise<void> {
    scope.addHook('onRoute', (route: RouteOptions): void => {
      route.url += UPLOAD_PATHS;
      route.bodyLimit = MAX_UPLOAD_BODY_BYTES;
    });
    scope.addHook('onRequest', async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
      if (request.method === 'GET' || Number(request.headers['content-length']) <= BODY_LIMIT_BYTES) return;
      admit(
        USERS_UPLOAD.test(request.url) ? 'user' : 'operator',
        (await edge.signIns.of(request, reply))?.caller ?? null,
      );
    });
    await scope.register(trpcPlugin, options);
  }

  app.addHook('onRequest', async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    if (isFromElsewhere(request, edge.settings.PUBLIC_URL)) throw refuseCommonly('forbidden');
    reply.header('cache-control', 'no-store');
  });
  // Requests are not decompressed: their limits count the bytes that were sent.
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(trpcPlugin, options);
  await app.register(uploadRoute);
}
