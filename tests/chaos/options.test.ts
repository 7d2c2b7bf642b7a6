import { expect, test } from 'vitest';
import { readOptions } from './options.ts';

test('with no options it is the full run', () => {
  expect(readOptions([])).toMatchObject({ seed: 1, sales: 1000, faults: 50, keep: false });
});

test.each([
  [['--sales', 'many'], '--sales must be a whole number from 2 to 20000'],
  [['--sales', '60'], '--sales must be at least twice --faults'],
  [['--seeds', '2'], "Unknown option '--seeds'"],
])('%j is refused by name', (args, message) => {
  expect(() => readOptions(args)).toThrow(message);
});
