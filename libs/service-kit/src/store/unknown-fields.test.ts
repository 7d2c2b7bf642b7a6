import { expect, test } from 'vitest';
import { keepUnknownFields } from './unknown-fields.ts';

test.each([
  ['at the top', { a: 1, x: 9 }, { a: 1 }, { a: 2 }, { a: 2, x: 9 }],
  ['in an object', { o: { a: 1, x: 9 } }, { o: { a: 1 } }, { o: { a: 2 } }, { o: { a: 2, x: 9 } }],
  ['but not a known field that is removed', { a: 1, b: 1, x: 9 }, { a: 1, b: 1 }, { a: 1 }, { a: 1, x: 9 }],
  ['but not in an object that is cleared', { o: { a: 1, x: 9 } }, { o: { a: 1 } }, { o: null }, { o: null }],
  [
    'in a line that changes and moves',
    {
      l: [
        { productId: 'pet', x: 8 },
        { productId: 'tin', kg: 1, x: 9 },
      ],
    },
    { l: [{ productId: 'pet' }, { productId: 'tin', kg: 1 }] },
    { l: [{ productId: 'tin', kg: 2 }, { productId: 'iron' }] },
    { l: [{ productId: 'tin', kg: 2, x: 9 }, { productId: 'iron' }] },
  ],
  [
    'in an item with no id, as its list rolls on',
    {
      l: [
        { at: 1, x: 8 },
        { at: 2, x: 9 },
      ],
    },
    { l: [{ at: 1 }, { at: 2 }] },
    { l: [{ at: 2 }, { at: 3 }] },
    { l: [{ at: 2, x: 9 }, { at: 3 }] },
  ],
  ['and leaves a date whole', { d: new Date(1) }, { d: new Date(2) }, { d: new Date(3) }, { d: new Date(3) }],
])('keeps an unknown field %s', (_where, stored, known, next, written) => {
  expect(keepUnknownFields(stored, known, next)).toEqual(written);
});
