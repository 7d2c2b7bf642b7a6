import { checkInput } from '@tunlo/contracts/problems';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { resources } from './resources/resources.ts';
import { code, typed } from './typed.ts';

test('no body refuses a number in a field where it would take the same digits as text', () => {
  const fields = Object.values(resources)
    .flat()
    .flatMap(({ method, paths, input }) =>
      method !== 'GET' && input instanceof z.ZodObject
        ? Object.entries(input.shape).map(([name, field]) => ({ name: `${paths[0]} ${name}`, field }))
        : [],
    );
  const refusing = fields.filter(
    ({ field }) => field.safeParse('123456').success && !field.safeParse(123456).success,
  );
  expect(fields.map(({ name }) => name)).toContain('/top-ups reference');
  expect(refusing.map(({ name }) => name)).toEqual([]);
});

test('a number is read as its digits, unless JSON has lost some of them', () => {
  expect([typed.parse(12345), code.parse(1234)]).toEqual(['12345', '001234']);
  expect(checkInput(typed, JSON.parse('100004270131093012345678901234'))).toMatchObject({
    fields: { input: [{ code: 'common.wrongType', params: { expected: 'string' } }] },
  });
});
