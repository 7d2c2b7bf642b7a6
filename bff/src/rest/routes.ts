import cors from '@fastify/cors';
import type { Page } from '@tunlo/contracts/page';
import { parseInput, WHOLE_INPUT } from '@tunlo/contracts/problems';
import { type FieldProblems, Refusal, refuseCommonly } from '@tunlo/contracts/refusal';
import { admit } from '@tunlo/service-kit/http/authenticate';
import { newId } from '@tunlo/service-kit/ids';
import { observe } from '@tunlo/service-kit/telemetry/observe';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Edge } from '../edge.ts';
import { describeFailure, sendError } from '../http/errors.ts';
import { languageOf, sayFields } from '../http/language.ts';
import { acceptJsonAndForms } from './bodies.ts';
import { openApiDocument } from './docs/openapi.ts';
import { docsPage } from './docs/page.ts';
import { API_PREFIX, type Call, type Endpoint, paramNames } from './endpoint.ts';
import { answerOnce } from './idempotency.ts';
import { nextPageLink, pageQuery, pageRequest } from './paging.ts';
import { resources } from './resources/resources.ts';
import { isWaiting } from './waiting.ts';

const LONGEST_ID = 200;

function paramsOf({ paths }: Endpoint, request: FastifyRequest): Record<string, string> {
  const given = request.params as Record<string, string>;
  if (Object.values(given).some((id: string): boolean => id === '' || id.length > LONGEST_ID))
    throw refuseCommonly('notFound');
  return Object.fromEntries(
    paths.flatMap(paramNames).map((name: string): [string, string] => [name, given[name] ?? '']),
  );
}

async function callOf(endpoint: Endpoint, edge: Edge, reply: FastifyReply): Promise<Call> {
  const { request } = reply;
  const signIn = endpoint.access === 'public' ? null : await edge.signIns.ofBearer(request);
  admit(endpoint.access, signIn?.caller ?? null);
  const sent = endpoint.method === 'GET' ? request.query : (request.body ?? {});
  return {
    edge,
    reply,
    services: edge.clients.as({ token: signIn?.token, address: request.ip }),
    language: languageOf(request),
    caller: signIn?.caller ?? null,
    commandId: newId(),
    params: paramsOf(endpoint, request),
    input: endpoint.input && parseInput(endpoint.input, sent),
    page: pageRequest(endpoint.isList ? parseInput(pageQuery, sent) : {}),
  };
}

/** Problems under the top-level field that was sent, or null if the error is not about fields. */
function fieldProblems(error: unknown, { fieldNames = {} }: Endpoint): FieldProblems | null {
  if (!(error instanceof Refusal) || error.kind !== 'invalid' || !error.fields || WHOLE_INPUT in error.fields)
    return null;
  const problems: FieldProblems = {};
  for (const [path, phrases] of Object.entries(error.fields)) {
    const [theirs = path] = path.split('.');
    const ours = fieldNames[theirs] ?? theirs;
    problems[ours] = [...(problems[ours] ?? []), ...phrases];
  }
  return problems;
}

function wantsSecondFactor(error: Error): boolean {
  return (
    error instanceof Refusal && ['auth.secondFactorNeeded', 'auth.secondFactorWrong'].includes(error.code)
  );
}

function addRoutes(app: FastifyInstance, edge: Edge, endpoint: Endpoint): void {
  /** Before the body is read, so that a stranger's is never parsed. */
  async function onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    reply.header('cache-control', 'no-store');
    const caller = (await edge.signIns.ofBearer(request))?.caller;
    await edge.limitUser(caller, reply);
    admit(endpoint.access, caller ?? null);
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const procedure = `${endpoint.method} ${request.routeOptions.url}`;
    const answer = await observe({ procedure }, async () =>
      answerOnce(endpoint, await callOf(endpoint, edge, reply)),
    );
    if (isWaiting(answer)) return reply.code(202).send(answer.waitsFor);
    if (!endpoint.isList) return reply.code(endpoint.status).send(endpoint.reply && answer);
    const { items, nextCursor } = answer as Page<unknown>;
    if (nextCursor !== null)
      reply.header('link', nextPageLink(edge.settings.PUBLIC_URL, request.url, nextCursor));
    return reply.send(items);
  }

  function errorHandler(error: Error, request: FastifyRequest, reply: FastifyReply): void {
    const problems = fieldProblems(error, endpoint);
    if (problems) reply.code(400).send(sayFields(problems, languageOf(request)));
    else if (wantsSecondFactor(error))
      reply.code(401).send({ error: describeFailure(error, request).message, second_factor: true });
    else sendError(error, request, reply);
  }

  for (const path of endpoint.paths) {
    const url = path.replace(/\{(\w+)\}/g, ':$1');
    app.route({
      method: endpoint.method,
      url,
      bodyLimit: endpoint.bodyLimitBytes,
      onRequest,
      handler,
      errorHandler,
    });
  }
}

/** The REST API. Only a bearer token opens it, never a cookie, so no other site can call it as a visitor. */
export async function restRoutes(root: FastifyInstance, edge: Edge): Promise<void> {
  const { API_ALLOWED_ORIGINS, PUBLIC_URL } = edge.settings;
  const document = openApiDocument(resources, PUBLIC_URL);

  async function routes(app: FastifyInstance): Promise<void> {
    await app.register(cors, {
      origin: API_ALLOWED_ORIGINS.includes('*') ? '*' : API_ALLOWED_ORIGINS,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['link', 'retry-after'],
      maxAge: 3600,
    });
    acceptJsonAndForms(app);
    for (const endpoint of Object.values(resources).flat()) addRoutes(app, edge, endpoint);

    app.get('/openapi.json', async (): Promise<object> => document);
  }

  await root.register(routes, { prefix: API_PREFIX });
  await root.register(docsPage, { document });
}
