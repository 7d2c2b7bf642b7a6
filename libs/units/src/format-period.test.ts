import { expect, test } from 'vitest';
import { formatPeriod } from './format-period.ts';

test('a month is named without a day', () => {
  expect(['2021-11-01', '2021-11'].map(formatPeriod)).toEqual(['1 Nov 2021', 'Nov 2021']);
});
