import { parsePhone } from '@tunlo/nigeria/phone';
import { cleanText } from '@tunlo/units/text';

export type SignInName = { kind: 'username' | 'email' | 'phone'; value: string };

/** Its form tells which it is: only an e-mail has an `@`, and only a phone has no letter. */
export function readSignInName(typed: string): SignInName {
  const value = cleanText(typed).toLowerCase();
  if (value.includes('@')) return { kind: 'email', value };
  const phone = /[a-z]/.test(value) ? null : parsePhone(value);
  return phone?.ok ? { kind: 'phone', value: phone.value } : { kind: 'username', value };
}
