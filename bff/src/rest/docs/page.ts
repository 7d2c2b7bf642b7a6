import { join } from 'node:path';
import compress from '@fastify/compress';
import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { API_PREFIX } from '../endpoint.ts';
import type { OpenApiDocument } from './openapi.ts';

/** The build puts Swagger UI's files beside the bundle, which cannot hold them. */
const UI_FILES = join(import.meta.dirname, 'swagger-ui');

/** Colours with enough contrast, and room on a phone: there is one server to choose from, and no reply has links. */
const STYLE = `
#swagger-ui :is(.opblock-summary-method, .version-stamp) { background: #0b5136 }
#swagger-ui :is(.url, .authorize, .parameter__in, .json-schema-2020-12-expand-deep-button) { color: #0b5136 }
#swagger-ui :is(.schemes-server-container, .response-col_links) { display: none }
#swagger-ui pre.microlight { overflow: visible }
@media (max-width: 480px) { #swagger-ui :is(.wrapper, .responses-inner) { padding-inline: 8px } }`;

/** Swagger UI for the OpenAPI document, served wholly from here. */
export async function docsPage(
  app: FastifyInstance,
  { document }: { document: OpenApiDocument },
): Promise<void> {
  await app.register(compress, { globalDecompression: false });
  await app.register(swagger, { mode: 'static', specification: { document } as StaticDocumentSpec });
  await app.register(swaggerUi, {
    routePrefix: `${API_PREFIX}/docs`,
    baseDir: UI_FILES,
    // Left out, its own logo would be read from a folder that the bundle does not have.
    logo: { type: 'image/svg+xml', content: '' },
    // A deep link stands inside a button, where a screen reader cannot reach it.
    uiConfig: { layout: 'BaseLayout', deepLinking: false, syntaxHighlight: false },
    theme: { title: document.info.title, css: [{ filename: 'tunlo.css', content: STYLE }] },
  });
}
