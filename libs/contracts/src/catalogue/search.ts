import { foldText } from '@tunlo/units/text';
import type { Product } from './product.ts';

export type Searchable = Pick<Product, 'names' | 'searchWords'>;

/** Anything shorter turns up inside too many other words. */
const SHORTEST_INNER_MATCH = 4;
const MOST_TYPED_WORDS = 12;
const FILLER_WORDS = new Set(['and', 'of', 'or', 'the', 'old', 'used', 'empty', 'scrap', 'waste']);

/** Not always a word, but the same for a plural and its singular: `batteries` and `battery` give `batter`. */
function stem(word: string): string {
  return word.length > 3 ? word.replace(/(ies|(?<=x|ch|sh|ss)es|(?<!s)s|y)$/, '') : word;
}

function wordsOf(text: string): string[] {
  return foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** How well a typed word fits some texts: 2 as a whole word, 1 as a part of one, or 0. */
function fit(typed: string, texts: readonly string[]): number {
  const wanted = stem(typed);
  const phrases = texts.map(wordsOf);
  const words = phrases.flat();
  if (words.some((word: string): boolean => stem(word) === wanted)) return 2;
  if (words.some((word: string): boolean => word.startsWith(typed))) return 1;
  if (wanted.length < SHORTEST_INNER_MATCH) return 0;
  // Run together, so that `purewater` finds `pure water`.
  return phrases.some((phrase: string[]): boolean => phrase.join('').includes(wanted)) ? 1 : 0;
}

/** 0 unless every typed word fits. Among equal fits a name beats a search word, and English the rest. */
function score({ names, searchWords }: Searchable, typedWords: readonly string[]): number {
  let total = 0;
  for (const typed of typedWords) {
    const anywhere = fit(typed, [...Object.values(names), ...searchWords]);
    if (anywhere === 0 && !isDispensable(typed, typedWords)) return 0;
    total += 5 * anywhere + fit(typed, Object.values(names)) + fit(typed, [names.en]);
  }
  return total;
}

/** `old` need not fit in `old cartons`. It must when there is nothing else to go by. */
function isDispensable(typed: string, typedWords: readonly string[]): boolean {
  return FILLER_WORDS.has(typed) && typedWords.some((word: string): boolean => !FILLER_WORDS.has(word));
}

/**
 * The products that a person may mean, best first. It ignores case, accents, punctuation and plurals,
 * and knows the local words and the name in every language. An empty search keeps them all.
 */
export function searchProducts<P extends Searchable>(products: readonly P[], search: string): P[] {
  const typed = foldText(search);
  if (typed === '') return [...products];
  const typedWords = wordsOf(typed).slice(0, MOST_TYPED_WORDS);
  if (typedWords.length === 0) {
    return products.filter(({ names }: P): boolean => foldText(names.en).includes(typed));
  }
  type Scored = { product: P; points: number };
  return products
    .map((product: P): Scored => ({ product, points: score(product, typedWords) }))
    .filter(({ points }: Scored): boolean => points > 0)
    .sort((a: Scored, b: Scored): number => b.points - a.points)
    .map(({ product }: Scored): P => product);
}
