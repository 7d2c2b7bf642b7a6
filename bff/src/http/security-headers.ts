import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

/** Scripts, styles and pictures. A policy governs the page that loads them, and a picture brings its own. */
const PARTS_OF_A_PAGE = /^\/(assets\/[\w/-]+\.(js|css)|images\/[\w.]+)$/;

export function registerSecurityHeaders(app: FastifyInstance, publicUrl: string): void {
  const secure = publicUrl.startsWith('https:');
  // Built once: Fastify's plugin for helmet would build the policy again for each request.
  const setHeaders = helmet({
    strictTransportSecurity: secure,
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The toasts bring their own style element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  app.addHook('onRequest', (request, reply, done) => {
    if (!PARTS_OF_A_PAGE.test(request.url))
      return setHeaders(request.raw, reply.raw, (error) => done(error as Error | undefined));
    // The whole set is as large as many of these files, and a first visit fetches about forty.
    reply.header('x-content-type-options', 'nosniff');
    done();
  });
}
