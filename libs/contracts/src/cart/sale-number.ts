/** Crockford's base 32, which has no I, L, O or U to be misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const SALE_NUMBER_LENGTH = 8;

function grouped(characters: string): string {
  return `${characters.slice(0, 4)}-${characters.slice(4)}`;
}

/** `K7M2-9QXD`, from random bytes: a counter would make every sale wait for the one before. */
export function saleNumberFrom(bytes: Uint8Array): string {
  return grouped([...bytes].map((byte: number): string => ALPHABET.charAt(byte % ALPHABET.length)).join(''));
}

/** Reads a number as it is typed or heard, or gives null for text that cannot be one. */
export function readSaleNumber(typed: string): string | null {
  const characters = typed
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return characters.length === SALE_NUMBER_LENGTH ? grouped(characters) : null;
}
