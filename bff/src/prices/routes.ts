import compress from '@fastify/compress';
import { LANGUAGE_COOKIE, languages } from '@tunlo/contracts/languages';
import { parseState } from '@tunlo/nigeria/states';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import { priceWords } from '@tunlo/words/price-words';
import { say } from '@tunlo/words/say';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Edge } from '../edge.ts';
import { unlessDown } from '../services.ts';
import { renderPrices } from './page.ts';
import { type Asked, priceList } from './price-list.ts';

const A_YEAR = { path: '/', sameSite: 'lax', maxAge: (365 * DAY_MS) / SECOND_MS } as const;

const anyLanguage = z.enum(languages).optional().catch(undefined);

/** A link that was mangled on its way still shows prices. */
const query = z.object({
  lang: anyLanguage,
  state: z.string().trim().max(100).catch(''),
  page: z.coerce.number().int().min(1).catch(1),
});

export async function priceRoutes(app: FastifyInstance, { catalogue, settings }: Edge): Promise<void> {
  await app.register(compress, { globalDecompression: false });

  app.get('/prices', async (request: FastifyRequest, reply: FastifyReply): Promise<string> => {
    const { lang, state: typedState, page } = query.parse(request.query);
    const language = lang ?? anyLanguage.parse(request.cookies[LANGUAGE_COOKIE]) ?? 'en';
    const state = parseState(typedState);
    const asked: Asked = { language, state: state.ok ? state.value : null, page };
    const [words, products] = await Promise.all([priceWords(language), unlessDown(catalogue.read(), null)]);
    const stateProblem = typedState && !state.ok ? say(state.problem, language) : null;

    // So that joining goes on in the language that was chosen here.
    if (lang) reply.setCookie(LANGUAGE_COOKIE, lang, A_YEAR);
    reply
      .code(products ? 200 : 503)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'private, no-cache');
    return renderPrices({
      ...asked,
      ...priceList(products?.active ?? [], asked),
      words,
      notice: products ? stateProblem : words.prices.unavailable,
      publicUrl: settings.PUBLIC_URL,
      now: new Date().toISOString(),
    });
  });
}
