import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import { isLanguage, LANGUAGE_COOKIE } from '@tunlo/contracts/languages';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { SetupError } from '@tunlo/service-kit/settings';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { TokenCookies } from '../sign-in/cookies.ts';

const FOR_A_YEAR = 'public, max-age=31536000, immutable';
/** A miss under these is a missing file or call. Anywhere else it is a screen, which the client routes. */
const NOT_SCREENS = /^\/(api|trpc|assets|images|webhooks|ussd|metrics)([/?]|$)/;

/** Serves the built client. Its assets are named by their content, so only the page itself is asked for again. */
export async function serveWebClient(
  app: FastifyInstance,
  webRoot: string,
  cookies: TokenCookies,
): Promise<void> {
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

  /** Someone who is signed in is about to be led elsewhere, and should not glimpse a login form. */
  function sendFirstPage(request: FastifyRequest, reply: FastifyReply): FastifyReply {
    const chosen = request.cookies[LANGUAGE_COOKIE];
    const login = `prerendered/login-${isLanguage(chosen) ? chosen : 'en'}.html`;
    return reply.sendFile(cookies.read(request).refresh ? 'index.html' : login);
  }
  for (const path of ['/', '/login']) app.get(path, sendFirstPage);

  app.setNotFoundHandler((request: FastifyRequest, reply: FastifyReply): FastifyReply => {
    if (!['GET', 'HEAD'].includes(request.method) || NOT_SCREENS.test(request.url))
      throw refuseCommonly('notFound');
    return reply.sendFile('index.html');
  });
}
