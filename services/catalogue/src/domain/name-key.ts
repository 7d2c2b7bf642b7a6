import { foldText } from '@tunlo/units/text';

/** Letters and digits, and the signs that tell one size or grade from another: `1.5`, `1/2`, `A+`, `A-`, `<5`. */
const WORD = /[<>]?(?:[\p{L}\p{N}]|(?<=\d)[./-](?=\d))+(?:\++|(?<=\b\p{L})-(?![\p{L}\p{N}]))?/gu;

export function nameWords(name: string): string[] {
  const folded = foldText(name)
    .replaceAll('&', ' and ')
    .replace(/(?<=\d),(?=\d)/g, '.')
    .replaceAll('⁄', '/');
  return folded.match(WORD) ?? [];
}

/** Names with one key are one name: `Pure-water sachets` and `PURE WATER SACHETS`. */
export function nameKey(name: string): string {
  return nameWords(name).join('') || foldText(name);
}
