import { distance } from 'fastest-levenshtein';

export const FILLER_WORDS = new Set(['and', 'of', 'or', 'the', 'old', 'used', 'empty', 'scrap', 'waste']);

/** A shorter word is one slip away from too many others. */
const LETTERS_FOR_ONE_SLIP = 4;
const LETTERS_FOR_TWO_SLIPS = 8;

/** Not always a word, but the same for a plural and its singular: `batteries` and `battery` give `batter`. */
export function stem(word: string): string {
  return word.length > 3 ? word.replace(/(?:ies|y)$|(x|ch|sh|ss)es$|([^s])s$/, '$1$2') : word;
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** Whether `typed` could be a try at `word`: a letter wrong, missing, added or out of place, or two in a long word. */
export function isSpeltLike(typed: string, word: string): boolean {
  if (typed === word) return true;
  if (typed.length < LETTERS_FOR_ONE_SLIP || Math.abs(typed.length - word.length) > 2) return false;
  const slips = distance(typed, word);
  if (slips !== 2) return slips < 2;
  return word.length >= LETTERS_FOR_TWO_SLIPS || sortedLetters(typed) === sortedLetters(word);
}
