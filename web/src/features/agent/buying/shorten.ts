const LONGEST = 15;

/** A letter with its tone marks, so that a cut never leaves ẹ́ in two. */
const CHARACTER = /\P{M}\p{M}*/gu;

export function shorten(text: string): string {
  const characters = text.match(CHARACTER) ?? [];
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST).join('')}…` : text;
}
