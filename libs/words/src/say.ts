import { type Language, languages } from '@tunlo/contracts/languages';
import type { Phrase } from '@tunlo/units/phrase';
import { createInstance } from 'i18next';
import { isEnglishOnly } from './english-only.ts';
import { englishPhrases } from './english-phrases.ts';
import { addFormats } from './formats.ts';
import { PHRASES_NAMESPACE, type Translate, wordPhrase } from './word-phrase.ts';

const words = createInstance({
  resources: {},
  // For the phrases that only staff read.
  fallbackLng: 'en',
  initAsync: false,
  // The result is plain text. Whoever puts it into a page or a mail escapes it there.
  interpolation: { escapeValue: false },
});
await words.init();
addFormats(words);

// The bundler takes in every file that this path can name.
for (const language of languages) {
  for (const owner of Object.keys(englishPhrases)) {
    if (language !== 'en' && isEnglishOnly(`phrases/${owner}.`)) continue;
    const file = await import(`../locales/${language}/phrases/${owner}.json`, { with: { type: 'json' } });
    words.addResourceBundle(language, PHRASES_NAMESPACE, { [owner]: file.default });
  }
}

/** Puts a phrase into a language, on a server. The web client loads languages on demand instead. */
export function say(phrase: Phrase, language: Language): string {
  return wordPhrase(words.getFixedT(language) as unknown as Translate, phrase);
}
