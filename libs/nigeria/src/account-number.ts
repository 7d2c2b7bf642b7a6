import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import type { Bank } from './banks.ts';
import { compact } from './compact.ts';

/** An account number stays text, since it may start with a zero. */
export function parseAccountNumber(text: string): Parsed<string> {
  const digits = compact(text);
  return /^\d{10}$/.test(digits) ? accept(digits) : reject('nigeria.accountNumberInvalid');
}

/**
 * Whether the last digit disagrees with the Central Bank's NUBAN standard. Warn with `nigeria.accountNumberDoubtful`,
 * and never refuse: merged banks keep their old numbers.
 */
export function failsCheckDigit(bank: Bank, accountNumber: string): boolean {
  if (!bank.hasCheckDigit) return false;
  const institution = bank.code.length === 5 ? `9${bank.code}` : bank.code.padStart(6, '0');
  const sum = [...institution, ...accountNumber.slice(0, 9)].reduce(
    (total, digit, index) => total + Number(digit) * (index % 3 === 1 ? 7 : 3),
    0,
  );
  return (10 - (sum % 10)) % 10 !== Number(accountNumber[9]);
}
