import { isLanguage, type Language } from '@tunlo/contracts/languages';
import { DAY_MS } from '@tunlo/units/time';
import i18next from 'i18next';
import { readCookie, writeCookie } from './cookies.ts';
import { fetchWords } from './i18n.ts';

/** The language that this phone last showed. */
const SHOWN = 'tunlo_language';
/** One that was picked and is in no profile yet, as before logging in. */
const PICKED = 'tunlo_picked';

function languageIn(cookie: string): Language | undefined {
  const value = readCookie(cookie);
  return isLanguage(value) ? value : undefined;
}

export function lastLanguage(): Language {
  return languageIn(SHOWN) ?? 'en';
}

export function unsavedPick(): Language | undefined {
  return languageIn(PICKED);
}

export function forgetPick(): void {
  writeCookie(PICKED, '', 0);
}

/** If its words cannot be fetched, it throws and the screen stays as it is. */
export async function showLanguage(language: Language): Promise<void> {
  await fetchWords(language);
  await i18next.changeLanguage(language);
  writeCookie(SHOWN, language, 365 * DAY_MS);
  document.documentElement.lang = language;
}

export async function pickLanguage(language: Language): Promise<void> {
  await fetchWords(language);
  writeCookie(PICKED, language, DAY_MS);
  await showLanguage(language);
}
