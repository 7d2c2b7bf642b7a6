import type { AnyTRPCRouter } from '@trpc/server';
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { TRPC_PREFIX } from './wire.ts';

export type TrpcOptions = FastifyTRPCPluginOptions<AnyTRPCRouter>['trpcOptions'];

/** The adapter would also take a multipart form, which a page on any site can send. */
async function requireJson({ mediaType }: FastifyRequest): Promise<void> {
  if (mediaType && mediaType !== 'application/json') throw new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE();
}

/** A Fastify plugin that serves a tRPC router. Queries may come by POST, which keeps their input out of logs. */
export async function trpcPlugin(app: FastifyInstance, options: TrpcOptions): Promise<void> {
  const trpcOptions: TrpcOptions = {
    ...options,
    allowMethodOverride: true,
    onError({ error, path, req }): void {
      if (error.code !== 'INTERNAL_SERVER_ERROR') return;
      req.log.error({ err: error.cause ?? error, procedure: path }, 'A procedure failed');
    },
  };
  app.addHook('preParsing', requireJson);
  await app.register(fastifyTRPCPlugin, { prefix: TRPC_PREFIX, trpcOptions });
}
