import type { AddressInfo } from 'node:net';
import {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  fastify,
  LogController,
} from 'fastify';
import type { Logger } from '../log.ts';
import { type ProcessSettings, SetupError } from '../settings.ts';

export type ServerOptions = FastifyServerOptions & { log: Logger; isReady(): Promise<boolean> };

/** A server with both probes: `/healthz` says that the process lives, `/readyz` that it can do its work. */
export function createServer({ log, isReady, ...options }: ServerOptions): FastifyInstance {
  const app = fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    requestTimeout: 60_000,
    ...options,
  });
  app.get('/healthz', async (): Promise<object> => ({ status: 'alive' }));
  app.get('/readyz', async (_request: FastifyRequest, reply: FastifyReply): Promise<object> => {
    const ready = await isReady();
    reply.code(ready ? 200 : 503);
    return { status: ready ? 'ready' : 'not ready' };
  });
  return app;
}

/** Starts listening, and answers with the server's address. */
export async function listen(app: FastifyInstance, { HOST, PORT }: ProcessSettings): Promise<string> {
  try {
    await app.listen({ host: HOST, port: PORT });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new SetupError(`Port ${PORT} is taken. Stop what is using it, or set PORT to another.`);
  }
  return `http://${HOST}:${(app.server.address() as AddressInfo).port}`;
}

/** Lets the requests under way finish. Node keeps their connections open afterwards, so those are swept. */
export async function drain(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
  }
}
