import type { JsonSchema, OpenApiDocument, Operation } from './openapi.ts';

const STYLE = `
body { margin: 0 auto; max-width: 56rem; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #1f2421; background: #faf8f3; overflow-wrap: anywhere }
h1, h2, a { color: #0b5136 }
h2 { margin-top: 2.5rem }
h3 { margin: 0; font-size: 1.05rem }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem }
nav a { padding: .6rem 0 }
article { margin: 1rem 0; padding: 1rem; border: 1px solid #ddd7c9; border-radius: .75rem; background: #fff }
p { margin: .5rem 0 }
code { font: .9em ui-monospace, monospace }
b { display: inline-block; min-width: 4.2rem; color: #0b5136 }
dl { margin: .5rem 0 0 }
dl div { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); padding: .3rem 0; border-top: 1px solid #eee9dc }
dd { margin: 0; color: #4c544f }`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character: string): string => `&#${character.charCodeAt(0)};`);
}

function prose(text = ''): string {
  return escaped(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}

const anchor = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

function typeOf(schema: JsonSchema): string {
  const name = schema.$ref?.split('/').at(-1);
  if (name) return `<a href="#shape-${anchor(name)}">${name}</a>`;
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values)
    return values.map((value): string => `<code>${escaped(JSON.stringify(value))}</code>`).join(', ');
  if (schema.type === 'array') return `array of ${typeOf(schema.items as JsonSchema)}`;
  if (schema.properties) return `<code>{${Object.keys(schema.properties).join(', ')}}</code>`;
  if (typeof schema.additionalProperties === 'object') return `map of ${typeOf(schema.additionalProperties)}`;
  return [schema.type].flat().join(' or ');
}

function definitions(rows: readonly (readonly [term: string, meaning: string])[]): string {
  const items = rows.map(
    ([term, meaning]): string => `<div><dt><code>${escaped(term)}</code></dt><dd>${meaning}</dd></div>`,
  );
  return rows.length > 0 ? `<dl>${items.join('')}</dl>` : '';
}

function fieldRows({ properties = {}, required = [] }: JsonSchema): [string, string][] {
  return Object.entries(properties as Record<string, JsonSchema>).map(([name, field]): [string, string] => [
    name,
    `${typeOf(field)}${required.includes(name) ? '' : ', optional'}. ${prose(field.description)}`,
  ]);
}

type Located = { method: string; path: string; operation: Operation };

function callArticle(
  aliases: readonly Located[],
  { summary, description, parameters, requestBody, responses }: Operation,
): string {
  const addresses = aliases.map(
    ({ method, path }): string => `<code><b>${method.toUpperCase()}</b> ${path}</code>`,
  );
  const queries = parameters.filter((parameter) => parameter.in === 'query');
  const query = fieldRows({
    properties: Object.fromEntries(queries.map(({ name, schema }) => [`?${name}`, schema])),
  });
  const body = fieldRows(requestBody?.content['application/json']?.schema ?? {});
  const [status, reply] = Object.entries(responses)[0] ?? [];
  const schema = reply && 'content' in reply ? reply.content?.['application/json']?.schema : undefined;
  return `<article><h3>${escaped(summary)}</h3><p>${addresses.join('<br>')}</p>
    <p>${description} Answers ${status}${schema ? ` with ${typeOf(schema)}` : ''}.</p>${definitions([...query, ...body])}</article>`;
}

function callsOf({ paths }: OpenApiDocument, tag: string): string {
  const located = Object.entries(paths)
    .flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, operation]): Located => ({ method, path, operation })),
    )
    .filter(({ operation }: Located): boolean => operation.tags[0] === tag);
  const bySummary = new Map(
    located.map(({ operation }: Located): [string, Operation] => [operation.summary, operation]),
  );
  return [...bySummary]
    .map(([summary, operation]): string =>
      callArticle(
        located.filter((each) => each.operation.summary === summary),
        operation,
      ),
    )
    .join('');
}

function sectionsOf(document: OpenApiDocument): [title: string, html: string][] {
  const { schemas, responses } = document.components;
  const shapes = Object.entries(schemas).map(
    ([name, schema]): string =>
      `<article id="shape-${anchor(name)}"><h3>${name}</h3><p>${prose(schema.description)}</p>${definitions(fieldRows(schema))}</article>`,
  );
  const errors = Object.entries(responses).map(([status, { description, content }]): [string, string] => [
    status,
    `${prose(description)} Answers with ${typeOf(content?.['application/json']?.schema ?? {})}.`,
  ]);
  return [
    ...document.tags.map(({ name }): [string, string] => [name, callsOf(document, name)]),
    ['Shapes', shapes.join('')],
    ['Errors', `<article>${definitions(errors)}</article>`],
  ];
}

/** The OpenAPI document as one page, with no script and nothing to fetch. */
export function docsPage(document: OpenApiDocument): string {
  const { info, servers } = document;
  const sections = sectionsOf(document);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title><link rel="icon" href="/favicon.svg"><style>${STYLE}</style></head>
<body><main><h1>${info.title}</h1>
<p>Served at <code>${escaped(servers[0]?.url ?? '')}</code>, and described for programs in <a href="/api/openapi.json">openapi.json</a>.</p>
${info.description
  .split('\n\n')
  .map((paragraph: string): string => `<p>${prose(paragraph)}</p>`)
  .join('')}
<nav>${sections.map(([title]): string => `<a href="#${anchor(title)}">${title}</a>`).join('')}</nav>
${sections.map(([title, html]): string => `<h2 id="${anchor(title)}">${title}</h2>${html}`).join('\n')}
</main></body></html>`;
}
