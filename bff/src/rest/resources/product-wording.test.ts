import type { Product } from '@tunlo/contracts/catalogue/product';
import { wordingIn } from '@tunlo/contracts/catalogue/wording';
import { expect, test } from 'vitest';
import { wordingEdit } from './product-wording.ts';

const product = {
  names: { en: 'Scrap iron', ha: 'Tsohon ƙarfe' },
  description: 'Rods and sheets',
  exemptions: ['Rail'],
  translations: { ha: { exemptions: ['Layin dogo'] } },
} as Product;

const hausa = wordingIn(product, 'ha');

test('what is not translated is read in English', () => {
  expect(hausa).toEqual({ name: 'Tsohon ƙarfe', description: 'Rods and sheets', exemptions: ['Layin dogo'] });
});

test('words that are only sent back change nothing, whatever the language of the request', () => {
  expect(wordingEdit(product, hausa, 'ha')).toEqual({ names: {}, translations: { ha: {} } });
  expect(wordingEdit(product, hausa, 'en')).toEqual({ names: {} });
});

test('new words are in the language of the request', () => {
  expect(wordingEdit(product, { ...hausa, description: 'Rodi' }, 'ha')).toEqual({
    names: {},
    translations: { ha: { description: 'Rodi' } },
  });
  expect(wordingEdit(product, { name: 'Iron', exemptions: [] }, 'en')).toEqual({
    names: { en: 'Iron' },
    exemptions: [],
  });
});
