import cookie from '@fastify/cookie';
import { CLAIM_LINK, CLAIM_SCREEN } from '@tunlo/contracts/claim-path';
import { registerTokenVerifier } from '@tunlo/service-kit/http/authenticate';
import { createServer, drain, listen } from '@tunlo/service-kit/http/server';
import { createLog } from '@tunlo/service-kit/log';
import { openBus } from '@tunlo/service-kit/nats/bus';
import type { Stoppable } from '@tunlo/service-kit/process';
import { type Environment, readSettings } from '@tunlo/service-kit/settings';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import { startTelemetry } from '@tunlo/service-kit/telemetry/telemetry';
import type { FastifyInstance } from 'fastify';
import { cacheCatalogue } from './catalogue/cache.ts';
import { imageRoutes } from './catalogue/images.ts';
import type { Edge } from './edge.ts';
import { sendError } from './http/errors.ts';
import { registerSecurityHeaders } from './http/security-headers.ts';
import { registerUserLimit } from './http/user-limit.ts';
import { serveWebClient } from './http/web-client.ts';
import { webhookRoutes } from './http/webhooks.ts';
import { createLiveHub } from './live/hub.ts';
import { priceRoutes } from './prices/routes.ts';
import { reportRoutes } from './reports/routes.ts';
import { restRoutes } from './rest/routes.ts';
import { connectToServices } from './services.ts';
import { bffSettings } from './settings.ts';
import { tokenCookies } from './sign-in/cookies.ts';
import { followRevocations } from './sign-in/revocations.ts';
import { createSignIns } from './sign-in/sign-ins.ts';
import { traceRoutes } from './trace/routes.ts';
import { BODY_LIMIT_BYTES, trpcRoutes } from './trpc/routes.ts';
import { ussdRoutes } from './ussd/routes.ts';

/** The path of a full batch names each of its procedures. */
const LONGEST_PATH = 2000;

async function registerRoutes(app: FastifyInstance, edge: Edge): Promise<void> {
  app.setErrorHandler(sendError);
  registerSecurityHeaders(app, edge.settings.PUBLIC_URL);
  await app.register(cookie);
  await app.register(trpcRoutes, edge);
  await app.register(restRoutes, edge);
  await app.register(webhookRoutes, edge);
  await app.register(ussdRoutes, edge);
  await app.register(imageRoutes, edge);
  await app.register(priceRoutes, edge);
  await app.register(traceRoutes, edge);
  await app.register(reportRoutes, edge);
  app.get(CLAIM_LINK, (_request, reply) => reply.redirect(CLAIM_SCREEN));
  await serveWebClient(app, edge.settings.WEB_ROOT, tokenCookies(edge.settings.PUBLIC_URL));
}

export function startBff(environment: Environment): Promise<Stoppable & { url: string }> {
  return startInSteps(async (defer: Defer): Promise<{ url: string }> => {
    const settings = readSettings(bffSettings, environment);
    const log = createLog('bff', settings.LOG_LEVEL);
    const bus = openBus('bff', settings, log);
    defer(bus.close);
    defer((await startTelemetry({ name: 'bff', settings, bus, log, gauges: [] })).stop);
    const clients = connectToServices(settings);
    defer(clients.close);
    const catalogue = cacheCatalogue(clients.as({}).catalogue, bus);
    const live = createLiveHub(bus);
    defer(() => void live.close());
    const { auth } = clients.as({});
    const revocations = followRevocations(auth, live.endSignIn, log);
    defer(revocations.stop);

    const app = createServer({
      log,
      bodyLimit: BODY_LIMIT_BYTES,
      trustProxy: (_address: string, hop: number): boolean => hop < settings.TRUSTED_PROXIES,
      routerOptions: { maxParamLength: LONGEST_PATH, ignoreTrailingSlash: true },
      frameworkErrors: sendError,
      // A proxy cannot know that a refused request is safe to send elsewhere, so one that arrives late is served.
      return503OnClosing: false,
      // A deployment keeps serving while one service is down. The demo is ready only when all of it is.
      isReady: async () => revocations.isLoaded() && (!settings.TUNLO_DEMO || (await clients.allReady())),
    });
    const verify = await registerTokenVerifier(app, settings);
    const signIns = createSignIns({
      verify,
      revocations,
      clients,
      cookies: tokenCookies(settings.PUBLIC_URL),
    });
    const limitUser = await registerUserLimit(app, settings.USER_LIMIT_PER_MINUTE);
    await registerRoutes(app, { settings, log, clients, signIns, limitUser, revocations, live, catalogue });
    const url = await listen(app, settings);
    defer(() => {
      live.close();
      return drain(app);
    });
    return { url };
  });
}
