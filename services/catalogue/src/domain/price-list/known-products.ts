import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import { FILLER_WORDS, isSpeltLike, stem } from '@tunlo/contracts/catalogue/spelling';
import { nameKey, nameWords } from '../name-key.ts';

export type KnownProducts = {
  /** English names alone are sure to be unique, and a price must never go to a guess. */
  named(name: string): ProductSnapshot | undefined;
  /** The product that may be meant by a name that is no product's. */
  closeTo(name: string): ProductSnapshot | undefined;
};

/** `marks` are the sizes and grades, in which the least difference makes another product. */
type Shape = { marks: string; words: string[]; inOrder: string; sorted: string };
type Candidate = { product: ProductSnapshot; shape: Shape };

const isMark = (word: string): boolean => !FILLER_WORDS.has(word) && (word.length < 3 || /\d/.test(word));

function shapeOf(name: string): Shape {
  const all = nameWords(name);
  const plain = all.filter((word: string): boolean => !isMark(word));
  const meaningful = plain.filter((word: string): boolean => !FILLER_WORDS.has(word)).map(stem);
  return {
    marks: all.filter(isMark).join(''),
    words: plain.map(stem),
    inOrder: meaningful.join(''),
    sorted: meaningful.toSorted().join(''),
  };
}

/** The same for names that differ only in plurals, fillers and the order of their words. */
export function twinKey(name: string): string {
  const { marks, words, sorted } = shapeOf(name);
  return `${marks} ${sorted || words.join('')}`;
}

function isMisspelling(typed: Shape, known: Shape): boolean {
  return typed.inOrder !== '' && (typed.sorted === known.sorted || isSpeltLike(typed.inOrder, known.inOrder));
}

/** `Copper` for `Copper wire`. */
function isShortFor({ words }: Shape, known: Shape): boolean {
  const isKnown = (typed: string): boolean => known.words.some((word) => isSpeltLike(typed, word));
  return words.length > 0 && words.length < known.words.length && words.every(isKnown);
}

export function knownProducts(products: readonly ProductSnapshot[]): KnownProducts {
  const byKey = new Map(products.map((product: ProductSnapshot) => [nameKey(product.names.en), product]));
  const english = products.map((product): Candidate => ({ product, shape: shapeOf(product.names.en) }));
  const bare = (name: string): string => name.replace(/\([^()]*\)/g, ' ');
  const byAnyName = new Map(
    products.flatMap((product: ProductSnapshot) =>
      Object.values(product.names).flatMap((name: string) =>
        [name, bare(name)].map((it) => [nameKey(it), product] as const),
      ),
    ),
  );
  function closeTo(name: string): ProductSnapshot | undefined {
    const typed = shapeOf(name);
    const alike = english.filter(({ shape }: Candidate): boolean => shape.marks === typed.marks);
    const close =
      alike.find(({ shape }: Candidate): boolean => isMisspelling(typed, shape)) ??
      alike.find(({ shape }: Candidate): boolean => isShortFor(typed, shape));
    return close?.product ?? byAnyName.get(nameKey(name)) ?? byKey.get(nameKey(bare(name)));
  }
  return { named: (name: string) => byKey.get(nameKey(name)), closeTo };
}
