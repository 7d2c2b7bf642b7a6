import { randomInt } from 'node:crypto';
import { CODE_DIGITS } from '@tunlo/contracts/auth/credentials';

/** A code to send by SMS. It is short enough to guess, so whoever checks it must count the tries. */
export function newCode(): string {
  return String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
}
