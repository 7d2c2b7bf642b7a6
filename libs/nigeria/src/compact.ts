/** Drops what people put between the digits of a long number, and the invisible marks that come with a pasted one. */
export function compact(text: string): string {
  return text.normalize('NFKC').replace(/[\s\p{Cf}\p{Pd}]/gu, '');
}
