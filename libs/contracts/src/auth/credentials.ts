import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { cleanText } from '@tunlo/units/text';

const USERNAME_LENGTH = { min: 3, max: 40 };
export const PASSWORD_LENGTH = { min: 8, max: 200 };
export const CODE_DIGITS = 6;

/**
 * With no `@` and at least one letter, a username is never taken for an e-mail or a phone at sign-in,
 * and it needs no escaping in a URL.
 */
export function parseUsername(typed: string): Parsed<string> {
  const username = cleanText(typed).toLowerCase();
  if (!/^[a-z0-9][a-z0-9._-]*$/.test(username)) return reject('auth.usernameCharacters');
  if (!/[a-z]/.test(username)) return reject('auth.usernameNeedsLetter');
  const fits = username.length >= USERNAME_LENGTH.min && username.length <= USERNAME_LENGTH.max;
  return fits ? accept(username) : reject('auth.usernameLength', USERNAME_LENGTH);
}

/** Reads a code as it is copied from an SMS: `123 456`, `123-456`. */
export function parseCode(typed: string): Parsed<string> {
  const code = cleanText(typed)
    .normalize('NFKC')
    .replace(/[\s.-]/g, '');
  return code.length === CODE_DIGITS && /^\d+$/.test(code) ? accept(code) : reject('auth.codeMalformed');
}
