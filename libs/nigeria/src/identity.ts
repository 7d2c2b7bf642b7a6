import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { compact } from './compact.ts';
import { nameKey } from './name-key.ts';

export const identityMethods = ['NIN', 'Voters Card'] as const;

export type IdentityMethod = (typeof identityMethods)[number];

const methodByKey = new Map<string, IdentityMethod>([
  ['nin', 'NIN'],
  ['voterscard', 'Voters Card'],
  ['votercard', 'Voters Card'],
  ['pvc', 'Voters Card'],
]);

const formats: Record<IdentityMethod, { pattern: RegExp; problem: string }> = {
  NIN: { pattern: /^\d{11}$/, problem: 'nigeria.ninInvalid' },
  'Voters Card': { pattern: /^[A-Z\d]{9,29}$/, problem: 'nigeria.votersCardInvalid' },
};

export function parseIdentityMethod(text: string): Parsed<IdentityMethod> {
  const method = methodByKey.get(nameKey(text));
  return method ? accept(method) : reject('nigeria.identityMethodUnknown');
}

/** Checks the form of the number only, which proves nothing about the person. */
export function parseIdentityNumber(method: IdentityMethod, text: string): Parsed<string> {
  const number = compact(text).toUpperCase();
  const { pattern, problem } = formats[method];
  return pattern.test(number) ? accept(number) : reject(problem);
}

/** The same for a number however it was typed. A card's print leaves O and 0, and I and 1, in doubt. */
export function identityKey(number: string): string {
  return compact(number).toUpperCase().replaceAll('O', '0').replaceAll('I', '1');
}

/** Enough for its owner to recognise: `•••••••8901`. */
export function maskIdentityNumber(number: string): string {
  return number.slice(-4).padStart(number.length, '•');
}

export function isMasked(number: string): boolean {
  return number.startsWith('•');
}
