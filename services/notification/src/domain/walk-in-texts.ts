import type { WalkInCodeIssued, WalkInReceiptIssued } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import { sumOf } from '@tunlo/units/money';
import { formatKg } from '@tunlo/units/weight';
import { SMS_PAGE_LENGTH, toGsm } from './sms.ts';
import { words } from './wording.ts';

export type WalkInOffer = Omit<DataOf<typeof WalkInCodeIssued>, 'binId' | 'expiresAt'>;
export type WalkInReceipt = Omit<DataOf<typeof WalkInReceiptIssued>, 'binId'>;

type Line = WalkInOffer['lines'][number];

/** Names the first `count` lines, and gives one weight for the rest. */
function goodsText(lines: readonly Line[], count: number, language: Language): string {
  const named = lines
    .slice(0, count)
    .map(({ names, weightGrams }: Line) =>
      words(language, 'sms.walkInLine', { name: nameIn(names, language), weightGrams }),
    );
  const weightGrams = sumOf(lines.slice(count), (line: Line): number => line.weightGrams);
  if (count === 0) return formatKg(weightGrams);
  const others = count < lines.length ? [words(language, 'sms.walkInOthers', { weightGrams })] : [];
  return [...named, ...others].join(', ');
}

/** As many lines as fit on one page, heaviest first. It is never cut, since the total and the code must arrive. */
export function offerText({ lines, totalKobo, language }: WalkInOffer, code: string): string {
  const heaviestFirst = lines.toSorted((a: Line, b: Line): number => b.weightGrams - a.weightGrams);
  const textIn = (spoken: Language, count: number): string =>
    toGsm(
      words(spoken, 'sms.walkInOffer', { goods: goodsText(heaviestFirst, count, spoken), totalKobo, code }),
    );
  for (let count = lines.length; count >= 0; count--) {
    const text = textIn(language, count);
    if (text.length <= SMS_PAGE_LENGTH) return text;
  }
  return textIn('en', 0);
}

export function receiptText({ language, number, weightGrams, totalKobo }: WalkInReceipt): string {
  return words(language, 'sms.walkInSold', { number, weightGrams, totalKobo });
}
