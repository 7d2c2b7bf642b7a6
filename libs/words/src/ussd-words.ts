import { type Language, languages } from '@tunlo/contracts/languages';
import type { PhraseParams } from '@tunlo/units/phrase';
import { createInstance } from 'i18next';
import type menu from '../locales/en/ussd/menu.json';
import { addFormats } from './formats.ts';
import type { Translate } from './word-phrase.ts';

type Menu = typeof menu;
type UssdKey = { [Group in keyof Menu]: `${Group}.${keyof Menu[Group] & string}` }[keyof Menu];

export type UssdWords = (key: UssdKey, params?: PhraseParams) => string;

const words = createInstance({ resources: {}, initAsync: false, interpolation: { escapeValue: false } });
await words.init();
addFormats(words);

// They are no phrases, since every phone with a browser downloads those.
for (const language of languages) {
  const file = await import(`../locales/${language}/ussd/menu.json`, { with: { type: 'json' } });
  words.addResourceBundle(language, 'translation', file.default);
}

export function ussdWords(language: Language): UssdWords {
  const translate = words.t as unknown as Translate;
  return (key, params = {}) => translate([key], { lng: language, replace: params });
}
