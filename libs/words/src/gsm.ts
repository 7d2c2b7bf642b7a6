/** GSM-7's basic table, in which each character takes one place. Accents are gone before this applies. */
const OUTSIDE_GSM = /[^A-Za-z0-9 @£$¥_!"#%&'()*+,\-./:;<=>?]/g;

const PLAIN_SPELLINGS: [RegExp, string][] = [
  [/₦/g, 'NGN '],
  [/[‘’ʼ`]/g, "'"],
  [/[“”]/g, '"'],
  [/[–—]/g, '-'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/\s/g, ' '],
];

/** Hausa's hooked letters are not accented ones, so Unicode does not decompose them. */
const HOOKED = 'ɓɗƙƴƁƊƘƳ';
const UNHOOKED = 'bdkyBDKY';
const ANY_HOOKED = new RegExp(`[${HOOKED}]`, 'g');

/** Spells text in GSM-7, since one character outside it cuts a page from 160 characters to 70. */
export function toGsm(text: string): string {
  const unaccented = text
    .normalize('NFKD')
    .replace(ANY_HOOKED, (letter: string): string => UNHOOKED.charAt(HOOKED.indexOf(letter)));
  return PLAIN_SPELLINGS.reduce((plain, [from, to]) => plain.replace(from, to), unaccented)
    .replace(OUTSIDE_GSM, '')
    .replace(/ +/g, ' ')
    .trim();
}
