import { type Language, languages } from '@tunlo/contracts/languages';
import type { Phrase } from '@tunlo/units/phrase';
import { createInstance } from 'i18next';
import { englishPhrases } from './english-phrases.ts';
import { addFormats } from './formats.ts';
import { staffPhrases } from './staff-phrases.ts';
import {
  LETTERS_NAMESPACE,
  PHRASES_NAMESPACE,
  STAFF_NAMESPACE,
  type Translate,
  wordPhrase,
} from './word-phrase.ts';

const words = createInstance({
  resources: { en: { [STAFF_NAMESPACE]: staffPhrases } },
  // For the phrases that only staff read.
  fallbackLng: 'en',
  initAsync: false,
  // The result is plain text. Whoever puts it into a page or a mail escapes it there.
  interpolation: { escapeValue: false },
});
await words.init();
addFormats(words);

// The bundler takes in every file that these paths can name.
for (const language of languages) {
  for (const owner of Object.keys(englishPhrases)) {
    const file = await import(`../locales/${language}/phrases/${owner}.json`, { with: { type: 'json' } });
    words.addResourceBundle(language, PHRASES_NAMESPACE, { [owner]: file.default });
  }
  const letters = await import(`../locales/${language}/letters/notification.json`, {
    with: { type: 'json' },
  });
  words.addResourceBundle(language, LETTERS_NAMESPACE, { notification: letters.default });
}

/** Puts a phrase into a language, on a server. The web client loads languages on demand instead. */
export function say(phrase: Phrase, language: Language): string {
  return wordPhrase(words.getFixedT(language) as unknown as Translate, phrase);
}
