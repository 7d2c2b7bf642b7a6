import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchProducts } from './search.ts';

const products = [
  { names: { en: 'PET bottles', yo: 'Ìgò ike' }, searchWords: ['ragolis', 'water bottle'] },
  { names: { en: 'Pure-water sachets' }, searchWords: ['nylon'] },
  { names: { en: 'Nylon bags' }, searchWords: [] },
  { names: { en: 'Scrap iron', ha: 'Tsohon ƙarfe' }, searchWords: [] },
  { names: { en: 'Car batteries' }, searchWords: [] },
  { names: { en: 'Cartons (brown)' }, searchWords: ['box'] },
  { names: { en: 'Glass' }, searchWords: [] },
  { names: { en: 'Aluminium cans' }, searchWords: [] },
  { names: { en: 'Copper wire' }, searchWords: [] },
  { names: { en: 'Tyres' }, searchWords: ['tire'] },
];

const found = (search) => searchProducts(products, search).map(({ names }) => names.en);

test.each([
  ['  pEt ', ['PET bottles']],
  ['igo', ['PET bottles']],
  ['ÌGÒ', ['PET bottles']],
  ['karfe', ['Scrap iron']],
  ['ragolis', ['PET bottles']],
  ['battery', ['Car batteries']],
  ['batteri', ['Car batteries']],
  ['boxes', ['Cartons (brown)']],
  ['glasses', ['Glass']],
  ['bottle water', ['PET bottles']],
  ['purewater', ['Pure-water sachets']],
  ['old cartons', ['Cartons (brown)']],
  ['scrap', ['Scrap iron']],
  ['(', ['Cartons (brown)']],
  ['alluminium', ['Aluminium cans']],
  ['alumunum can', ['Aluminium cans']],
  ['coper', ['Copper wire']],
  ['cartoon', ['Cartons (brown)']],
  ['batery', ['Car batteries']],
  ['bottels', ['PET bottles']],
  ['tire', ['Tyres']],
  ['brass', []],
  ['.*', []],
  ['iron bottles', []],
])('a search for %j finds %j', (search, names) => {
  expect(found(search)).toEqual(names);
});

test('a name comes before a local word, and a whole word before a part of one', () => {
  expect(found('nylon')).toEqual(['Nylon bags', 'Pure-water sachets']);
  expect(found('car')).toEqual(['Car batteries', 'Cartons (brown)']);
});

test('an empty search keeps every product in its place', () => {
  expect(searchProducts(products, ' ')).toEqual(products);
});

test('any product is found by its own name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (en) => {
      const product = { names: { en }, searchWords: [] };
      expect(searchProducts([...products, product], en)).toContain(product);
    }),
    { seed: 1 },
  );
});
