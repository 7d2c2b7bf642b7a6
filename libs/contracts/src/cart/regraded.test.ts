import { expect, test } from 'vitest';
import { addedGrams, ownGrams } from './regraded.ts';

test.for([13_000, 9000])(
  'a line of 9 kg and 4 kg regraded is still 13 kg when %i g is sent for it',
  (sentGrams) => {
    const line = { weighedGrams: 13_000, regradedIn: [{ weightGrams: 4000 }] } as never;
    expect(ownGrams(line, sentGrams) + addedGrams(line)).toBe(13_000);
  },
);
