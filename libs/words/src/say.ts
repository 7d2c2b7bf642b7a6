import type { Language } from '@tunlo/contracts/languages';
import type { Phrase } from '@tunlo/units/phrase';
import { createInstance } from 'i18next';
import { englishPhrases } from './english-phrases.ts';
import { addFormats } from './formats.ts';
import { PHRASES_NAMESPACE, type Translate, wordPhrase } from './word-phrase.ts';

const words = createInstance({
  resources: { en: { [PHRASES_NAMESPACE]: englishPhrases } },
  fallbackLng: 'en',
  initAsync: false,
  // The result is plain text. Whoever puts it into a page or a mail escapes it there.
  interpolation: { escapeValue: false },
});
await words.init();
addFormats(words);

/** Puts a phrase into a language, on a server. The web client loads languages on demand instead. */
export function say(phrase: Phrase, language: Language): string {
  return wordPhrase(words.getFixedT(language) as unknown as Translate, phrase);
}
