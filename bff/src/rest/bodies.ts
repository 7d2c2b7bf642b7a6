import { Refusal, refuseCommonly } from '@tunlo/contracts/refusal';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import qs from 'qs';

const FORM_LIMITS = { depth: 3, parameterLimit: 1000, arrayLimit: 1000 } as const;

async function readJson(body: Buffer): Promise<unknown> {
  // Trimming also drops the byte order mark that Windows tools put first.
  const text = body.toString().trim();
  return text === '' ? undefined : JSON.parse(text);
}

/** Both encodings of a form. `workingHours[Monday][status]` nests, and a repeated field is a list. */
async function readForm(body: Buffer, contentType: string): Promise<unknown> {
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData();
  const fields = [...form].map(([name, value]): [string, string] => {
    if (typeof value !== 'string') throw new TypeError(`${name} is a file`);
    return [name, value];
  });
  return qs.parse(new URLSearchParams(fields).toString(), FORM_LIMITS);
}

async function readOther(body: Buffer): Promise<undefined> {
  if (body.length > 0) throw new TypeError('The body is neither JSON nor a form');
  return undefined;
}

export function acceptJsonAndForms(app: FastifyInstance): void {
  function accept(
    type: string | string[],
    read: (body: Buffer, contentType: string) => Promise<unknown>,
  ): void {
    app.addContentTypeParser(
      type,
      { parseAs: 'buffer' },
      async (request: FastifyRequest, body: Buffer | string) => {
        try {
          return await read(Buffer.from(body), request.headers['content-type'] ?? '');
        } catch (cause) {
          throw new Refusal(refuseCommonly('malformed').toJSON(), { cause });
        }
      },
    );
  }
  app.removeAllContentTypeParsers();
  accept('application/json', readJson);
  accept(['application/x-www-form-urlencoded', 'multipart/form-data'], readForm);
  accept('*', readOther);
}
