import { isLanguage, type Language } from '@tunlo/contracts/languages';
import type { FieldProblems } from '@tunlo/contracts/refusal';
import type { Phrase } from '@tunlo/units/phrase';
import { say } from '@tunlo/words/say';
import type { FastifyRequest } from 'fastify';

/** English unless another language is chosen: a phone's own setting says little about its reader. */
export function languageOf(request: FastifyRequest): Language {
  const chosen = request.headers['x-tunlo-language'];
  return isLanguage(chosen) ? chosen : 'en';
}

export function sayFields(fields: FieldProblems, language: Language): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(fields).map(([field, problems]): [string, string[]] => [
      field,
      problems.map((problem: Phrase): string => say(problem, language)),
    ]),
  );
}
