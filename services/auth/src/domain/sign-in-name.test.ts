import { parseUsername } from '@tunlo/contracts/auth/credentials';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSignInName } from './sign-in-name.ts';

test('any accepted username is read back as itself, and is safe in a path', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'aZ0189.-_ @+/%ọ'), maxLength: 14 });
  fc.assert(
    fc.property(typed, (text) => {
      const parsed = parseUsername(text);
      fc.pre(parsed.ok);
      expect(readSignInName(text)).toEqual({ kind: 'username', value: parsed.value });
      expect(parseUsername(parsed.value)).toEqual(parsed);
      expect(encodeURIComponent(parsed.value)).toBe(parsed.value);
    }),
    { seed: 1 },
  );
});

test.each(['08031234567', '0803-123-4567', 'ada@example.com', '...', 'a/b', 'ab'])(
  '%s is no username',
  (text) => {
    expect(parseUsername(text).ok).toBe(false);
  },
);

test.each(['0913 123 4567', '+234 0913 123 4567', '2349131234567'])('%s is a phone', (text) => {
  expect(readSignInName(text)).toEqual({ kind: 'phone', value: '+2349131234567' });
});
