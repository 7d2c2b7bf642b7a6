import { isLanguage, type Language } from '@tunlo/contracts/languages';
import { addFormats } from '@tunlo/words/formats';
import common from '@tunlo/words/locales/en/screens/common.json';
import i18next, { type BackendModule, type ReadCallback } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { readNamespace } from './word-files.ts';

const onDemand: Omit<BackendModule, 'init'> & Partial<BackendModule> = {
  type: 'backend',
  read(language: string, namespace: string, done: ReadCallback): void {
    readNamespace(language, namespace).then(
      (words) => done(null, words),
      (error: Error) => done(error, false),
    );
  },
};

export async function startI18n(): Promise<void> {
  await i18next
    .use(onDemand)
    .use(initReactI18next)
    .init({
      lng: 'en',
      // Every language is complete, so nobody has to download English as well.
      fallbackLng: false,
      ns: ['common'],
      defaultNS: 'common',
      resources: { en: { common } },
      partialBundledLanguages: true,
      initAsync: false,
      // React escapes whatever it renders.
      interpolation: { escapeValue: false },
    });
  addFormats(i18next);
}

/** Fetches in this language whatever text the open screens use. */
export async function fetchWords(language: Language): Promise<void> {
  const missing = [i18next.options.ns ?? []]
    .flat()
    .filter((name) => !i18next.hasResourceBundle(language, name));
  await Promise.all(
    missing.map(async (name) =>
      i18next.addResourceBundle(language, name, await readNamespace(language, name)),
    ),
  );
}

export function currentLanguage(): Language {
  return isLanguage(i18next.language) ? i18next.language : 'en';
}
