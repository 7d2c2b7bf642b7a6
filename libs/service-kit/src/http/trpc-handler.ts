import {
  type AnyTRPCProcedure,
  type AnyTRPCRouter,
  getTRPCErrorFromUnknown,
  getTRPCErrorShape,
  type inferRouterContext,
  type TRPCError,
} from '@trpc/server';
import { fastifyRequestHandler } from '@trpc/server/adapters/fastify';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

export type TrpcRequest = FastifyRequest<{ Params: { path: string }; Querystring: { batch?: unknown } }>;

type Options<Router extends AnyTRPCRouter> = {
  router: Router;
  maxBatchSize: number;
  createContext(request: FastifyRequest, reply: FastifyReply): inferRouterContext<Router>;
};

type Call = { path: string; procedure: AnyTRPCProcedure; input: unknown };
type Answer = { status: number; json: string };

const MULTI_STATUS = 207;
const resultsInJson = new WeakMap<object, string>();

/** Marks a reply that never changes and is sent many times, so that it is turned into JSON only once. */
export function serialisedOnce<T extends object>(data: T): T {
  resultsInJson.set(data, JSON.stringify({ result: { data } }));
  return data;
}

/** JSON alone, which no form on another site can send. It is parsed by the handler. */
export function acceptOnlyJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
    done(null, body),
  );
}

function parseBody(body: unknown): { value: unknown } | null {
  try {
    return typeof body === 'string' ? { value: body === '' ? undefined : JSON.parse(body) } : null;
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

/** Null unless the request is a well-formed POST of queries or of mutations, to be answered in one piece. */
function plainCalls(request: TrpcRequest, router: AnyTRPCRouter, maxBatchSize: number): Call[] | null {
  const { method, headers, params, query } = request;
  const streamed = headers['trpc-accept'] !== undefined || headers.accept?.includes('jsonl');
  const body = method === 'POST' && !streamed ? parseBody(request.body) : null;
  if (!body) return null;
  const isBatch = query.batch === '1';
  const paths = isBatch ? params.path.split(',') : [params.path];
  const inputs = isBatch ? body.value : { 0: body.value };
  if (paths.length > maxBatchSize || !inputs || typeof inputs !== 'object' || Array.isArray(inputs))
    return null;
  const calls = paths.map((path: string, index: number): Call => {
    return { path, procedure: router._def.procedures[path], input: Reflect.get(inputs, index) };
  });
  const allAre = (type: string): boolean =>
    calls.every(({ procedure }: Call) => procedure?._def?.type === type);
  return allAre('query') || allAre('mutation') ? calls : null;
}

/**
 * Serves a tRPC router. tRPC's own adapter turns each call into a web Request and Response, whose streams cost
 * more than most procedures do, so plain calls go straight to the router. All else is left to that adapter:
 * subscriptions, GET, and whatever is malformed. Queries may come by POST, which keeps their input out of logs.
 */
export function trpcHandler<Router extends AnyTRPCRouter>({
  router,
  maxBatchSize,
  createContext,
}: Options<Router>): (request: TrpcRequest, reply: FastifyReply) => Promise<unknown> {
  function logFailure(request: FastifyRequest, error: TRPCError, path: string | undefined): void {
    if (error.code !== 'INTERNAL_SERVER_ERROR') return;
    request.log.error({ err: error.cause ?? error, procedure: path }, 'A procedure failed');
  }

  async function answer(
    request: FastifyRequest,
    ctx: unknown,
    call: Call,
    batchIndex: number,
  ): Promise<Answer> {
    const { path, procedure, input } = call;
    const { type } = procedure._def;
    try {
      const data = await procedure({
        path,
        type,
        ctx,
        batchIndex,
        signal: undefined,
        getRawInput: async () => input,
      });
      return { status: 200, json: resultsInJson.get(data) ?? JSON.stringify({ result: { data } }) };
    } catch (cause) {
      const error = getTRPCErrorFromUnknown(cause);
      logFailure(request, error, path);
      const shape = getTRPCErrorShape({ config: router._def._config, error, type, path, input, ctx });
      return { status: getHTTPStatusCodeFromError(error), json: JSON.stringify({ error: shape }) };
    }
  }

  return async (req: TrpcRequest, res: FastifyReply): Promise<unknown> => {
    const calls = plainCalls(req, router, maxBatchSize);
    if (!calls) {
      return fastifyRequestHandler({
        ...{ req, res, router, maxBatchSize, path: req.params.path, allowMethodOverride: true },
        createContext: () => createContext(req, res),
        onError: ({ error, path }: { error: TRPCError; path: string | undefined }) =>
          logFailure(req, error, path),
      });
    }
    const ctx = createContext(req, res);
    const answers = await Promise.all(
      calls.map((call: Call, index: number) => answer(req, ctx, call, index)),
    );
    const [status = 200, another] = new Set(answers.map((each: Answer): number => each.status));
    const json = answers.map((each: Answer): string => each.json).join(',');
    res.code(another ? MULTI_STATUS : status).type('application/json');
    return Buffer.from(req.query.batch === '1' ? `[${json}]` : json);
  };
}
