import { checkInput } from '@tunlo/contracts/problems';
import { expect, test } from 'vitest';
import { grossAndTare } from './forms.ts';
import { shorten } from './shorten.ts';

test.each([
  ['12,5', '0.3kg', 12_200],
  ['8.2', '', 8200],
  ['58000', '9000', 49_000_000],
])('gross %s less tare %s is %i grams', (gross, tare, grams) => {
  expect(checkInput(grossAndTare, { gross, tare })).toEqual({ ok: true, value: grams });
});

test.each([
  ['5', '5', 'tare', 'cart.tareTooHeavy'],
  ['abc', '1', 'gross', 'common.weightNotANumber'],
  ['5', '-1', 'tare', 'common.weightNegative'],
  ['60000', '1', 'gross', 'common.weightTooLarge'],
])('gross %s with tare %s is refused at the %s', (gross, tare, field, code) => {
  expect(checkInput(grossAndTare, { gross, tare })).toMatchObject({ fields: { [field]: [{ code }] } });
});

test('a product list is cut after 15 characters, and never inside a letter', () => {
  expect(shorten('PET bottles, Ti')).toBe('PET bottles, Ti');
  expect(shorten('PET bottles, Tin cans')).toBe('PET bottles, Ti…');
  expect(shorten('ẹ́'.repeat(16))).toBe(`${'ẹ́'.repeat(15)}…`);
});
