import { foldText } from '@tunlo/units/text';

const namePartsOf = (text: string): string[] =>
  foldText(text)
    .split(/[ ._-]/)
    .filter(Boolean);

/** Someone is found when each word of the search starts a word of their name or username, in any order. */
export function isFoundBy(search: string, { name, username }: { name: string; username: string }): boolean {
  const words = namePartsOf(`${name} ${username}`);
  return namePartsOf(search).every((term: string) => words.some((word: string) => word.startsWith(term)));
}
