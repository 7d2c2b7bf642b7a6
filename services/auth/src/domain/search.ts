import { foldText } from '@tunlo/units/text';
import { readSignInName } from './sign-in-name.ts';
import type { User } from './user.ts';

/** Every start of a word up to this length is stored, so that one index both finds users and orders them. */
const LONGEST_START = 16;
const MOST_TERMS = 6;

/** Punctuation stays, so that an e-mail or a username is one word. */
function splitAtSpaces(text: string): string[] {
  return foldText(text).split(' ').filter(Boolean);
}

function startsOf(word: string): string[] {
  const letters = [...word].slice(0, LONGEST_START);
  return letters.map((_: string, index: number): string => letters.slice(0, index + 1).join(''));
}

/** The stored key of every user whom a term can find. */
export function keyOfTerm(term: string): string {
  return [...term].slice(0, LONGEST_START).join('');
}

type Searchable = Pick<User, 'firstName' | 'lastName' | 'username' | 'email' | 'phone'>;

export function searchKeysOf({ firstName, lastName, username, email, phone }: Searchable): string[] {
  const names = splitAtSpaces(`${firstName} ${lastName} ${username}`);
  const pieces = names.flatMap((name: string): string[] => name.split(/[-._]/).filter(Boolean));
  const words = [...names, ...pieces, foldText(email)];
  return [...new Set([...words, ...words.flatMap(startsOf), phone])];
}

/** A user is found when each term starts one of their words. The longest, which narrows most, is first. */
export function searchTermsOf(search: string): string[] {
  const name = readSignInName(search);
  if (name.kind === 'phone') return [name.value];
  return splitAtSpaces(search)
    .sort((a: string, b: string): number => b.length - a.length)
    .slice(0, MOST_TERMS);
}
