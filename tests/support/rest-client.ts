import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';

// biome-ignore lint/suspicious/noExplicitAny: a reply is checked against the OpenAPI document, not by the compiler.
export type Json = any;

export type RestReply = { status: number; body: Json; headers: Headers };

export type RestOptions = {
  token?: string;
  body?: unknown;
  contentType?: string;
  language?: string;
  key?: string;
};

export type RestClient = {
  /** `call('PUT /cart/abc/', …)`. It throws if the reply is not one that the OpenAPI document describes. */
  call(request: string, options?: RestOptions): Promise<RestReply>;
  /** Every operation of the document, as `PUT /cart/{binId}`. */
  operations: { name: string; open: boolean }[];
  /** The operations that have answered with success. */
  succeeded: Set<string>;
};

function patternOf(name: string): RegExp {
  return new RegExp(`^${name.replace(/\/$/, '').replace(/\{\w+\}/g, '[^/]+')}/?(\\?.*)?$`);
}

function encode({ body, contentType }: RestOptions): Pick<RequestInit, 'body' | 'headers'> {
  if (body === undefined || body instanceof URLSearchParams || body instanceof FormData) return { body };
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return { body: text, headers: { 'content-type': contentType ?? 'application/json' } };
}

const ajv = new Ajv2020({ strict: false });
const validators = new Map<string, ValidateFunction>();

/** Compiling a schema costs far more than the call whose reply it checks. */
function validatorOf(schema: object): ValidateFunction {
  const key = JSON.stringify(schema);
  const validate = validators.get(key) ?? ajv.compile(schema);
  validators.set(key, validate);
  return validate;
}

export async function restClient(url: string): Promise<RestClient> {
  const document: Json = await (await fetch(`${url}/api/openapi.json`)).json();
  const operations = Object.entries<Json>(document.paths)
    .flatMap(([path, methods]) =>
      Object.entries<Json>(methods).map(([method, { responses, security }]) => ({
        name: `${method.toUpperCase()} ${path}`,
        open: security.length === 0,
        responses,
      })),
    )
    .sort((a, b) => a.name.split('{').length - b.name.split('{').length);
  const succeeded = new Set<string>();

  function check(request: string, { status, body }: RestReply): void {
    const operation = operations.find(({ name }) => patternOf(name).test(request));
    const described = operation?.responses[status];
    if (!described)
      throw new Error(`${request} answered ${status}, which is not documented: ${JSON.stringify(body)}`);
    const reply = described.$ref ? document.components.responses[status] : described;
    const schema = reply.content?.['application/json'].schema ?? { type: 'null' };
    const validate = validatorOf({ ...schema, components: document.components });
    if (!validate(body)) {
      throw new Error(`${request} answered ${JSON.stringify(body)}: ${ajv.errorsText(validate.errors)}`);
    }
    if (operation && status < 300) succeeded.add(operation.name);
  }

  return {
    operations,
    succeeded,
    async call(request, options = {}) {
      const [method, path] = request.split(' ');
      const { body, headers } = encode(options);
      const authorization = options.token ? { authorization: `Bearer ${options.token}` } : {};
      const language = options.language ? { 'x-tunlo-language': options.language } : {};
      const key = options.key ? { 'idempotency-key': options.key } : {};
      const response = await fetch(`${url}/api${path}`, {
        method,
        body,
        headers: { ...headers, ...authorization, ...language, ...key },
      });
      const text = await response.text();
      const reply = {
        status: response.status,
        headers: response.headers,
        body: text ? JSON.parse(text) : null,
      };
      check(request, reply);
      return reply;
    },
  };
}

/** The access token in a signed-in person's cookies. */
export function tokenOf({ cookies }: { cookies: Map<string, string> }): string {
  return [...cookies].find(([name]) => name.includes('access'))?.[1] ?? '';
}
