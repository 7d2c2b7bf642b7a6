import type { Language } from '@tunlo/contracts/languages';
import i18next from 'i18next';
import { fetchWords } from './i18n.ts';
import { rememberPick, rememberShown } from './language-cookies.ts';

/** If its words cannot be fetched, it throws and the screen stays as it is. */
export async function showLanguage(language: Language): Promise<void> {
  await fetchWords(language);
  await i18next.changeLanguage(language);
  rememberShown(language);
  document.documentElement.lang = language;
}

export async function pickLanguage(language: Language): Promise<void> {
  await fetchWords(language);
  rememberPick(language);
  await showLanguage(language);
}
