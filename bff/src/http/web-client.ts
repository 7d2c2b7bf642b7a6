import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { SetupError } from '@tunlo/service-kit/settings';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const FOR_A_YEAR = 'public, max-age=31536000, immutable';
/** A miss under these is a missing file or call. Anywhere else it is a screen, which the client routes. */
const NOT_SCREENS = /^\/(api|trpc|assets|images|webhooks|metrics)([/?]|$)/;

/** Serves the built client. Its assets are named by their content, so only the page itself is asked for again. */
export async function serveWebClient(app: FastifyInstance, webRoot: string): Promise<void> {
  const root = resolve(webRoot);
  if (!existsSync(join(root, 'index.html')))
    throw new SetupError(`The setting WEB_ROOT is wrong: ${root} has no index.html`);

  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    setHeaders(reply: FastifyReply, path: string): void {
      reply.header('cache-control', path.startsWith(join(root, 'assets')) ? FOR_A_YEAR : 'no-cache');
    },
  });

  app.setNotFoundHandler((request: FastifyRequest, reply: FastifyReply): FastifyReply => {
    if (!['GET', 'HEAD'].includes(request.method) || NOT_SCREENS.test(request.url))
      throw refuseCommonly('notFound');
    return reply.sendFile('index.html');
  });
}
