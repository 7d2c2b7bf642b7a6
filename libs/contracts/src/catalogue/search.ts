import { foldText, wordsOf } from '@tunlo/units/text';
import type { Product } from './product.ts';
import { FILLER_WORDS, isSpeltLike, stem } from './spelling.ts';

export type Searchable = Pick<Product, 'names' | 'searchWords'>;

/** Anything shorter turns up inside too many other words. */
const SHORTEST_INNER_MATCH = 4;
const MOST_TYPED_WORDS = 12;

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

/** 1 if a typed word is a misspelling of one in these texts, or 0. */
function looseFit(typed: string, texts: readonly string[]): number {
  // Cutting the typed word short is a second liberty, which would let `batery` find water.
  const isMeant = (word: string): boolean =>
    isSpeltLike(typed, word) || isSpeltLike(typed[0] === word[0] ? stem(typed) : typed, stem(word));
  return texts.flatMap(wordsOf).some(isMeant) ? 1 : 0;
}

function textsOf({ names, searchWords }: Searchable): string[] {
  return [...Object.values(names), ...searchWords];
}

type Term = { fit: (texts: readonly string[]) => number; dispensable: boolean };

/** Spelling is forgiven only in a word that fits nothing as it is, so `tire` never brings up wire. */
function termOf(typed: string, typedWords: readonly string[], products: readonly Searchable[]): Term {
  const dispensable = isDispensable(typed, typedWords);
  const isExact =
    dispensable || /\d/.test(typed) || products.some((product): boolean => fit(typed, textsOf(product)) > 0);
  return { fit: (texts: readonly string[]): number => (isExact ? fit : looseFit)(typed, texts), dispensable };
}

/** 0 unless every typed word fits. Among equal fits a name beats a search word, and English the rest. */
function score(product: Searchable, terms: readonly Term[]): number {
  const { names } = product;
  let total = 0;
  for (const term of terms) {
    const anywhere = term.fit(textsOf(product));
    if (anywhere === 0 && !term.dispensable) return 0;
    total += 5 * anywhere + term.fit(Object.values(names)) + term.fit([names.en]);
  }
  return total;
}

/** `old` need not fit in `old cartons`. It must when there is nothing else to go by. */
function isDispensable(typed: string, typedWords: readonly string[]): boolean {
  return FILLER_WORDS.has(typed) && typedWords.some((word: string): boolean => !FILLER_WORDS.has(word));
}

/**
 * The products that a person may mean, best first. It ignores case, accents, punctuation and plurals,
 * forgives spelling, and knows the local words and the name in every language. An empty search keeps them all.
 */
export function searchProducts<P extends Searchable>(products: readonly P[], search: string): P[] {
  const typed = foldText(search);
  if (typed === '') return [...products];
  const typedWords = wordsOf(typed).slice(0, MOST_TYPED_WORDS);
  if (typedWords.length === 0) {
    return products.filter(({ names }: P): boolean => foldText(names.en).includes(typed));
  }
  const terms = typedWords.map((word: string): Term => termOf(word, typedWords, products));
  type Scored = { product: P; points: number };
  return products
    .map((product: P): Scored => ({ product, points: score(product, terms) }))
    .filter(({ points }: Scored): boolean => points > 0)
    .sort((a: Scored, b: Scored): number => b.points - a.points)
    .map(({ product }: Scored): P => product);
}
