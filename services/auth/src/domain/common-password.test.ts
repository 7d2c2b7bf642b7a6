import { expect, test } from 'vitest';
import { isCommonPassword } from './common-password.ts';

const listed = ['password123'];

test.each([
  'password123',
  ' PassWord123! ',
  'ｐassword123',
  '87654321',
  'abcdefgh',
  '123123123',
  '        ',
  'Tunlo@2027',
])('%j is common', (password) => expect(isCommonPassword(password, listed)).toBe(true));

test.each(['my password123 is long', 'tunlo-demo-1', 'lagos rain on zinc', '82746195'])(
  '%j is not',
  (password) => expect(isCommonPassword(password, listed)).toBe(false),
);
