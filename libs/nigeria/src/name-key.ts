import { foldText } from '@tunlo/units/text';

/** What two spellings of one name share: no case, accents, spaces or punctuation, and none of the filler words. */
export function nameKey(name: string, fillers: readonly string[] = []): string {
  return foldText(name)
    .replaceAll('.', '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !fillers.includes(word))
    .join('');
}
