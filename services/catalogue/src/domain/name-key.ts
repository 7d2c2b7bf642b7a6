import { foldText } from '@tunlo/units/text';

/** Names with one key are one name: `Pure-water sachets` and `PURE WATER SACHETS`. */
export function nameKey(name: string): string {
  const folded = foldText(name);
  return folded.replaceAll('&', 'and').replace(/[^\p{L}\p{N}]/gu, '') || folded;
}
