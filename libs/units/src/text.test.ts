import { expect, it } from 'vitest';
import { cleanParagraphs, cleanText, foldText } from './text.ts';

it('keeps names whole while it drops what cannot be seen', () => {
  expect(cleanText('\u200e Ọláyẹmí \t Adéṣínà\u0000 '.normalize('NFD'))).toBe(
    'Ọláyẹmí Adéṣínà'.normalize('NFC'),
  );
});

it('keeps paragraphs apart', () => {
  expect(cleanParagraphs(' one \r\n\r\n\r\n two\nthree ')).toBe('one\n\ntwo\nthree');
});

it.each([
  ['Ọláyẹmí', 'olayemi'],
  ["Ɗanjuma Sa'idu", 'danjuma saidu'],
  ['Sa’idu', 'saidu'],
])('folds %s to %s', (name, folded) => {
  expect(foldText(name)).toBe(folded);
});
