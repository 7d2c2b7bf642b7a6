/** Control and format characters arrive unseen with pasted text. The joiner stays: emoji are built with it. */
const INVISIBLE = /(?![\s\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** Hausa's hooked letters are not accented ones, so Unicode does not decompose them. */
const PLAIN_LETTERS: Record<string, string> = { ɓ: 'b', ɗ: 'd', ƙ: 'k', ƴ: 'y' };

/** One line of typed text as it is stored: composed, trimmed, single-spaced, with nothing invisible. */
export function cleanText(text: string): string {
  return text.replace(INVISIBLE, '').normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Like `cleanText`, for text whose line breaks mean something. */
export function cleanParagraphs(text: string): string {
  return text
    .split(/\r\n|\r|\n/)
    .map(cleanText)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Text as it is compared in a search: `Ọláyẹmí` and `olayemi` fold alike, as do `Sa'idu` and `saidu`. */
export function foldText(text: string): string {
  return cleanText(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\u200d|['’‘ʼ`]/gu, '')
    .replace(/[ɓɗƙƴ]/g, (letter: string): string => PLAIN_LETTERS[letter] ?? letter);
}

/** The runs of letters and digits in a text, folded. */
export function wordsOf(text: string): string[] {
  return foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}
