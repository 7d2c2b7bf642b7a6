import * as z from 'zod';
import { API_PREFIX, type Endpoint, paramNames } from '../endpoint.ts';
import { IDEMPOTENCY_HEADER, LONGEST_KEY } from '../idempotency.ts';
import { pageQuery } from '../paging.ts';
import { shapes } from '../shapes.ts';

export type JsonSchema = z.core.JSONSchema.BaseSchema;
type Content = Record<string, { schema: JsonSchema }>;
type Parameter = { name: string; in: 'path' | 'query' | 'header'; required: boolean; schema: JsonSchema };
type Reply = { description: string; content?: Content; headers?: object };

export type Operation = {
  operationId: string;
  tags: [string];
  summary: string;
  description: string;
  security: object[];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, Reply | { $ref: string }>;
};

export type OpenApiDocument = {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: {
    schemas: Record<string, JsonSchema>;
    responses: Record<string, Reply>;
    securitySchemes: object;
  };
};

const INTRODUCTION = `Sell recyclable waste by the kilogram. Every path works with or without a trailing slash.

Send \`Authorization: Bearer <access>\`, with the token from \`POST /login\`. Bodies are JSON or forms, of 128 KB at most.

Money is a string of naira with two decimals, a quantity is a number of kg, and a date is ISO 8601. A request may give an amount as a number or as people type it.

Lists are arrays, newest first where dated. While there are more rows, a \`Link\` header with \`rel="next"\` gives the next page.`;

const WHO = {
  public: 'Open to anyone.',
  enrolling: 'Needs a bearer token. Open to staff who may do nothing else until they have a second factor.',
  user: 'Needs a bearer token.',
  staff: 'For operators and clerks.',
  operator: 'For operators.',
  books: 'For operators and accountants.',
  trade: 'For operators, clerks and accountants.',
  people: 'For operators and support.',
  sales: 'For operators, accountants and support.',
  console: 'For staff of any role.',
};

const ERRORS = {
  400: 'The request cannot be read, or a field is invalid or taken.',
  401: 'The token or the credentials are missing, wrong or out of date.',
  403: "It is someone else's, or needs another role.",
  404: 'There is no such thing.',
  409: 'It is in the wrong state for this, or the revision is stale.',
  413: 'The body is too large.',
  429: 'Too many tries.',
  503: 'A service is down. Try again.',
};

const NEXT_PAGE = { Link: { description: 'The next page, while there is one.', schema: { type: 'string' } } };

const IDEMPOTENCY_KEY: Parameter = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  required: false,
  schema: {
    type: 'string',
    maxLength: LONGEST_KEY,
    description: 'For a day, a repeat with this key gets the first answer, and another request gets 409.',
  },
};

const json = (schema: JsonSchema): Content => ({ 'application/json': { schema } });

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, { io });
  return converted;
}

function replySchema(schema: z.ZodType): JsonSchema {
  const [name] = Object.entries(shapes).find(([, shape]) => shape === schema) ?? [];
  return name ? { $ref: `#/components/schemas/${name}` } : jsonSchema(schema, 'output');
}

function successOf({ reply, isList }: Endpoint): Reply {
  if (!reply) return { description: 'Done.' };
  if (!isList) return { description: 'Done.', content: json(replySchema(reply)) };
  return {
    description: 'A page of rows.',
    headers: NEXT_PAGE,
    content: json({ type: 'array', items: replySchema(reply) }),
  };
}

const WAITING: Reply = {
  description: "It is past the caller's daily bound. Nothing is done until another operator approves this.",
  content: json(replySchema(shapes.approval)),
};

function parametersOf(path: string, { method, input, isList, takesIdempotencyKey }: Endpoint): Parameter[] {
  const queries = [method === 'GET' && input, isList && pageQuery].flatMap((query) =>
    query ? Object.entries(jsonSchema(query, 'input').properties ?? {}) : [],
  );
  return [
    ...paramNames(path).map(
      (name: string): Parameter => ({ name, in: 'path', required: true, schema: { type: 'string' } }),
    ),
    ...(takesIdempotencyKey ? [IDEMPOTENCY_KEY] : []),
    ...queries.map(
      ([name, schema]): Parameter => ({ name, in: 'query', required: false, schema: schema as JsonSchema }),
    ),
  ];
}

function bodyOf({ method, input }: Endpoint): Operation['requestBody'] {
  if (method === 'GET' || !input) return undefined;
  const schema = jsonSchema(input, 'input');
  return {
    required: Boolean(schema.required?.length),
    content: { ...json(schema), 'application/x-www-form-urlencoded': { schema } },
  };
}

function operationOf(path: string, endpoint: Endpoint, tag: string): Operation {
  const errors = Object.keys(ERRORS).map((status: string) => [
    status,
    { $ref: `#/components/responses/${status}` },
  ]);
  return {
    operationId: [endpoint.method.toLowerCase(), ...(path.match(/[a-z0-9]+/gi) ?? [])].join('_'),
    tags: [tag],
    summary: endpoint.summary,
    description: WHO[endpoint.access],
    security: endpoint.access === 'public' ? [] : [{ bearer: [] }],
    parameters: parametersOf(path, endpoint),
    requestBody: bodyOf(endpoint),
    responses: {
      [endpoint.status]: successOf(endpoint),
      ...(endpoint.mayWait && { 202: WAITING }),
      ...Object.fromEntries(errors),
    },
  };
}

function errorReplies(): Record<string, Reply> {
  const [error, fields] = [replySchema(shapes.error), replySchema(shapes.fieldErrors)];
  return Object.fromEntries(
    Object.entries(ERRORS).map(([status, description]): [string, Reply] => [
      status,
      { description, content: json(status === '400' ? { anyOf: [error, fields] } : error) },
    ]),
  );
}

export function openApiDocument(
  resources: Record<string, readonly Endpoint[]>,
  publicUrl: string,
): OpenApiDocument {
  const paths: OpenApiDocument['paths'] = {};
  for (const [tag, endpoints] of Object.entries(resources)) {
    for (const endpoint of endpoints) {
      for (const path of endpoint.paths) {
        paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(path, endpoint, tag) };
      }
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tunlo REST API', version: '1', description: INTRODUCTION },
    servers: [{ url: publicUrl + API_PREFIX }],
    tags: Object.keys(resources).map((name: string) => ({ name })),
    paths,
    components: {
      schemas: Object.fromEntries(
        Object.entries(shapes).map(([name, shape]) => [name, jsonSchema(shape, 'output')]),
      ),
      responses: errorReplies(),
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}
