import { type Language, type Names, nameIn } from '@tunlo/contracts/languages';
import { toGsm } from '@tunlo/words/gsm';
import type { UssdWords } from '@tunlo/words/ussd-words';
import type { Screen } from './screen.ts';

export const BACK = '0';
export const HOME = '00';
export const MORE = '99';

/** Of 160 characters, since a gateway may count its own `CON ` or `END `. */
const ROOM = 156;
const LONGEST_TITLE = 60;
/** What is left under any title, and over the keys for more and back. */
const LONGEST_LINE = 70;

/** One line, in the characters that both ASCII and a phone's alphabet have. */
function plain(text: string): string {
  return toGsm(text.replace(/[£¥]/g, ''));
}

export function cut(text: string, most: number): string {
  const whole = plain(text);
  return whole.length <= most ? whole : `${whole.slice(0, most - 1).trimEnd()}.`;
}

/** A name in another script has no plain spelling, so the English one stands in. */
export function productName(names: Names, language: Language): string {
  return cut(nameIn(names, language), 28) || cut(names.en, 28);
}

/** Breaks between words, and never between a figure and its unit. */
function wrapped(text: string, most: number): string[] {
  if (text.length <= most) return [text];
  const gaps = [...text.slice(0, most + 4).matchAll(/(?<!NGN) (?!kg)/g)];
  const at = gaps.findLast(({ index }): boolean => index <= most)?.index ?? most;
  return [text.slice(0, at), ...wrapped(text.slice(at).trimStart(), most)];
}

export function lastWords(sentence: string): string {
  return wrapped(plain(sentence), ROOM)[0] ?? '';
}

/** A screen as the pages that a phone shows. The first screen of all has nowhere to go back to. */
export function pagesOf({ title, lines }: Screen, t: UssdWords, isHome = false): string[] {
  const head = cut(title, LONGEST_TITLE);
  const back = isHome ? [] : [plain(`${BACK} ${t('keys.back')}`)];
  const more = [plain(`${MORE} ${t('keys.more')}`), ...back];
  const page = (body: string[], foot: string[]): string => [head, ...body, ...foot].join('\n');

  const pages: string[] = [];
  let rest = lines.flatMap((line: string): string[] => wrapped(plain(line), LONGEST_LINE));
  while (page(rest, back).length > ROOM) {
    let count = 1;
    while (page(rest.slice(0, count + 1), more).length <= ROOM) count++;
    pages.push(page(rest.slice(0, count), more));
    rest = rest.slice(count);
  }
  return [...pages, page(rest, back)];
}
