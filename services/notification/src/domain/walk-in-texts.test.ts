import { languages } from '@tunlo/contracts/languages';
import { toGsm } from '@tunlo/words/gsm';
import { expect, test } from 'vitest';
import { onePage } from './sms.ts';
import {
  offerText,
  receiptText,
  transferNewsText,
  transferOfferText,
  type WalkInOffer,
} from './walk-in-texts.ts';

function offerOf(grams: [string, number][], more: Partial<WalkInOffer> = {}): WalkInOffer {
  const lines = grams.map(([en, weightGrams]) => ({ names: { en }, weightGrams }));
  return {
    sealedPhone: '',
    sealedCode: '',
    language: 'en',
    lines,
    weightGrams: 0,
    totalKobo: 287_000,
    ...more,
  };
}

const ENDING = 'Total NGN 2,870.00 cash. If you agree, give the agent code 012345.';

test('each material is named with its weight, heaviest first', () => {
  const offer = offerOf([
    ['Copper wire', 125],
    ['PET bottles', 8200],
  ]);
  expect(offerText(offer, '012345')).toBe(`Tunlo: PET bottles 8.2 kg, Copper wire 0.125 kg. ${ENDING}`);
});

test('materials that do not fit are given as one weight', () => {
  const offer = offerOf(Array.from({ length: 6 }, (_, n) => [`Aluminium cans ${n}`, (6 - n) * 1000]));
  const named = 'Aluminium cans 0 6 kg, Aluminium cans 1 5 kg, Aluminium cans 2 4 kg';
  expect(offerText(offer, '012345')).toBe(`Tunlo: ${named}, others 6 kg. ${ENDING}`);
  expect(offerText(offerOf([['x'.repeat(100), 2500]]), '012345')).toBe(`Tunlo: 2.5 kg. ${ENDING}`);
});

test.each(languages)('the largest sale keeps its total, code and number on one page in %s', (language) => {
  const figures = { language, weightGrams: 4_999_999_900, totalKobo: 99_999_999_999 };
  const text = offerText(offerOf(Array(100).fill(['Ọ̀pá Ɗan ₦', 49_999_999]), figures), '012345');
  const receipt = receiptText({ ...figures, sealedPhone: '', number: 'K7M2-9QXD' });
  expect([onePage(text), onePage(receipt)]).toEqual([text, toGsm(receipt)]);
  for (const part of ['NGN 999,999,999.99', '012345']) expect(text).toContain(part);
  expect(receipt).toContain('K7M2-9QXD');
});

const account = { holder: 'ADA NGOZI EZE', bankName: 'GTBank', lastDigits: '6785' };

test("a transfer's offer names the holder, the bank and the last digits", () => {
  expect(transferOfferText(offerOf([['PET bottles', 8200]]), account, '012345')).toBe(
    'Tunlo: PET bottles 8.2 kg. NGN 2,870.00 to ADA NGOZI EZE, GTBank 6785. If you agree, give the agent code 012345.',
  );
});

test.each(languages)(
  'long names cost a transfer neither its page, its figures nor its site in %s',
  (language) => {
    const figures = { language, weightGrams: 99_999_999, totalKobo: 9_999_999_99 };
    const long = {
      ...account,
      holder: 'ỌLÁDÀPỌ̀ CHUKWUEMEKA '.repeat(5),
      bankName: 'Sandbox Microfinance Bank '.repeat(3),
    };
    const offer = transferOfferText(
      offerOf(Array(9).fill(['Aluminium cans', 11_111_111]), figures),
      long,
      '012345',
    );
    expect(onePage(offer)).toBe(offer);
    for (const part of ['NGN 9,999,999.99', 'OLADAPO CHUKWUEMEKA', 'Sandbox', '6785', '012345'])
      expect(offer).toContain(part);

    for (const step of ['sold', 'paid', 'failed', 'delayed', 'cancelled'] as const) {
      const news = {
        ...figures,
        step,
        sealedPhone: '',
        number: 'K7M2-9QXD',
        amountKobo: figures.totalKobo,
        account: long,
      };
      const text = transferNewsText(news, 'recycle.example.com.ng/claim');
      expect(onePage(text)).toBe(toGsm(text));
      expect(text).toContain('K7M2-9QXD');
    }
  },
);
