import { isLanguage, LANGUAGE_COOKIE, type Language } from '@tunlo/contracts/languages';
import { DAY_MS } from '@tunlo/units/time';
import { readCookie, writeCookie } from './cookies.ts';

/** One that was picked and is in no profile yet, as before logging in. */
const PICKED = 'tunlo_picked';

function languageIn(cookie: string): Language | undefined {
  const value = readCookie(cookie);
  return isLanguage(value) ? value : undefined;
}

export function lastLanguage(): Language {
  return languageIn(LANGUAGE_COOKIE) ?? 'en';
}

export function rememberShown(language: Language): void {
  writeCookie(LANGUAGE_COOKIE, language, 365 * DAY_MS);
}

export function unsavedPick(): Language | undefined {
  return languageIn(PICKED);
}

export function rememberPick(language: Language): void {
  writeCookie(PICKED, language, DAY_MS);
}

export function forgetPick(): void {
  writeCookie(PICKED, '', 0);
}
