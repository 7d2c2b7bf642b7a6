/** English, Nigerian Pidgin, Hausa, Yoruba and Igbo. */
export const languages = ['en', 'pcm', 'ha', 'yo', 'ig'] as const;
export type Language = (typeof languages)[number];

export const translatedLanguages = ['pcm', 'ha', 'yo', 'ig'] as const satisfies readonly Language[];
export type TranslatedLanguage = (typeof translatedLanguages)[number];

/** What each calls itself, so that its speakers can find it on a screen in any other. */
export const languageNames: Record<Language, string> = {
  en: 'English',
  pcm: 'Pidgin',
  ha: 'Hausa',
  yo: 'Yorùbá',
  ig: 'Igbo',
};

/** Holds the language that a phone last showed, for the client and for `/prices` alike. */
export const LANGUAGE_COOKIE = 'tunlo_language';

/** A name in English, and in whichever other languages it has been given. */
export type Names = { en: string } & Partial<Record<Language, string>>;

export function isLanguage(value: unknown): value is Language {
  return languages.some((language: Language): boolean => language === value);
}

export function isTranslation(value: unknown): value is TranslatedLanguage {
  return isLanguage(value) && value !== 'en';
}

export function nameIn(names: Names, language: string): string {
  return (isLanguage(language) && names[language]) || names.en;
}
