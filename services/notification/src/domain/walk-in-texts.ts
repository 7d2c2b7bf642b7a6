import type { AccountName } from '@tunlo/contracts/cart/bin';
import type {
  WalkInCodeIssued,
  WalkInReceiptIssued,
  WalkInTransferChanged,
} from '@tunlo/contracts/cart/events';
import { CLAIM_LINK } from '@tunlo/contracts/claim-path';
import type { DataOf } from '@tunlo/contracts/event';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import { sumOf } from '@tunlo/units/money';
import { formatKg } from '@tunlo/units/weight';
import { toGsm } from '@tunlo/words/gsm';
import type { Content } from './send.ts';
import { SMS_PAGE_LENGTH } from './sms.ts';
import { words } from './wording.ts';

export type WalkInOffer = Omit<DataOf<typeof WalkInCodeIssued>, 'binId' | 'expiresAt'>;
export type WalkInReceipt = Omit<DataOf<typeof WalkInReceiptIssued>, 'binId'>;
type WalkInTransferNews = Omit<DataOf<typeof WalkInTransferChanged>, 'binId'>;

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

/** With as many lines as fit on one page, heaviest first. Null if not even the total weight does. */
function fitted({ lines, language }: WalkInOffer, textWith: (goods: string) => string): string | null {
  const heaviestFirst = lines.toSorted((a: Line, b: Line): number => b.weightGrams - a.weightGrams);
  for (let count = lines.length; count >= 0; count--) {
    const text = toGsm(textWith(goodsText(heaviestFirst, count, language)));
    if (text.length <= SMS_PAGE_LENGTH) return text;
  }
  return null;
}

/** It is never cut, since the total and the code must arrive. */
export function offerText(offer: WalkInOffer, code: string): string {
  const { lines, totalKobo, language } = offer;
  const textIn = (spoken: Language, goods: string): string =>
    words(spoken, 'sms.walkInOffer', { goods, totalKobo, code });
  return (
    fitted(offer, (goods: string) => textIn(language, goods)) ??
    toGsm(textIn('en', goodsText(lines, 0, 'en')))
  );
}

const clipped = (name: string, length: number): string => toGsm(name).slice(0, length).trim();

/** The lengths of a holder's name and a bank's that are tried in turn. The goods give way before either does. */
const NAME_LENGTHS = [
  [60, 40],
  [40, 20],
  [28, 14],
  [20, 10],
] as const;
const LEAST_NAME_LENGTHS = [16, 8] as const;

export function transferOfferText(
  offer: WalkInOffer,
  account: AccountName & { holder: string },
  code: string,
): string {
  const { lines, totalKobo, language } = offer;
  function textIn(
    spoken: Language,
    [holderLength, bankLength]: readonly [number, number],
    goods: string,
  ): string {
    const names = {
      holder: clipped(account.holder, holderLength),
      bankName: clipped(account.bankName, bankLength),
    };
    return words(spoken, 'sms.walkInTransfer.offer', {
      ...names,
      lastDigits: account.lastDigits,
      goods,
      totalKobo,
      code,
    });
  }
  for (const lengths of NAME_LENGTHS) {
    const text = fitted(offer, (goods: string) => textIn(language, lengths, goods));
    if (text) return text;
  }
  return toGsm(textIn('en', LEAST_NAME_LENGTHS, goodsText(lines, 0, 'en')));
}

const BANK_IN_NEWS_LENGTH = 25;

/** Where a seller claims their sales, whether they must join first, log in, or neither. */
export const claimSite = (publicUrl: string): string => new URL(publicUrl).host + CLAIM_LINK;

export function transferNewsText(news: WalkInTransferNews, site: string): string {
  const { language, step, number, weightGrams, amountKobo, account } = news;
  const to = { bankName: clipped(account.bankName, BANK_IN_NEWS_LENGTH), lastDigits: account.lastDigits };
  return words(language, `sms.walkInTransfer.${step}`, { number, weightGrams, amountKobo, site, ...to });
}

export function receiptText({ language, number, weightGrams, totalKobo }: WalkInReceipt): string {
  return words(language, 'sms.walkInSold', { number, weightGrams, totalKobo });
}

export function decisionText(decision: Extract<Content, { kind: 'walkInDecision' }>, site: string): string {
  const { language, outcome, number, amountKobo } = decision;
  return words(language, `sms.walkInDecision.${amountKobo > 0 ? 'awarded' : outcome}`, {
    number,
    amountKobo,
    site,
  });
}
