import { checkInput } from '@tunlo/contracts/problems';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { resources } from './resources/resources.ts';
import { code, typed } from './typed.ts';

const fields = Object.values(resources)
  .flat()
  .flatMap(({ method, paths, input }) =>
    method !== 'GET' && input instanceof z.ZodObject
      ? Object.entries(input.shape).map(([name, field]) => ({ name: `${paths[0]} ${name}`, field }))
      : [],
  );
const read = (name: string, sent: unknown) => fields.find((each) => each.name === name)?.field.parse(sent);

test('every text field takes a number, but for passwords, names, and numbers that can begin with a zero', () => {
  const texts = fields.filter(({ field }) => field.safeParse('123456').success);
  const refusing = texts.filter(({ field }) => !field.safeParse(123456).success).map(({ name }) => name);
  const names = texts.map(({ name }) => name);
  expect(names).toContain('/top-ups reference');
  expect(refusing).toContain('/login password');
  expect(refusing).toEqual(
    names.filter((name) =>
      / \w*(password|name|phone_?number|account_number|verificationNumber)$/i.test(name),
    ),
  );
});

test.each([1.1, 1e21, 1e-7])('%d is no text, since its digits may not be those that were sent', (sent) => {
  expect([typed, code].map((field) => field.safeParse(sent).success)).toEqual([false, false]);
});

test.each([
  ['/walk-ins items', { product: 'pet', quantity: '2' }],
  ['/bins/{binId}/receive items', { product: 'pet', quantity: '2' }],
  ['/depots/{id}/counts items', { product: 'pet', quantity: '2' }],
  ['/depots/{id}/moves items', { product: 'pet', quantity: '2' }],
  ['/dispatches items', { product: 'pet', quantity: '2', price: '300' }],
  ['/products state_prices', { state: 'Kano', price: '300' }],
  ['/products exemptions', 'Wet paper'],
])('%s takes a lone value as a list of one', (name, lone) => {
  expect(read(name, [lone])).toBeDefined();
  for (const sent of [lone, JSON.stringify([lone])]) expect(read(name, sent)).toEqual(read(name, [lone]));
});

test('a form names one LGA for collections, or switches them off', () => {
  const collects = (sent: unknown) => read('/update-agent collects', sent);
  expect(collects({ minimum_kg: '5', lgas: 'Ikeja' })).toEqual({ minimum_kg: 5000, lgas: ['Ikeja'] });
  expect(['', 'null', null, undefined].map(collects)).toEqual([null, null, null, undefined]);
});

test('a number is read as its digits, unless JSON has lost some of them', () => {
  expect([typed.parse(12345), code.parse(1234)]).toEqual(['12345', '001234']);
  expect(checkInput(typed, JSON.parse('100004270131093012345678901234'))).toMatchObject({
    fields: { input: [{ code: 'common.wrongType', params: { expected: 'string' } }] },
  });
});
