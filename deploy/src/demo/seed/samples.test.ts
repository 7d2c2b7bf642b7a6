import { readdirSync, readFileSync } from 'node:fs';
import { newProduct } from '@tunlo/contracts/catalogue/api';
import { searchProducts } from '@tunlo/contracts/catalogue/search';
import { languages } from '@tunlo/contracts/languages';
import { expect, test } from 'vitest';

const folder = new URL('../../../samples/', import.meta.url);
const samples = JSON.parse(readFileSync(new URL('products.json', folder), 'utf8'));

test('every sample is a valid product with a picture of its own', () => {
  for (const sample of samples) expect(sample).toMatchObject(newProduct.parse(sample));
  expect(samples.map(({ picture }) => picture).toSorted()).toEqual(
    readdirSync(new URL('pictures', folder)).toSorted(),
  );
});

test.each(languages)('every sample comes first in a search for its name in %s', (language) => {
  for (const { names } of samples) expect(searchProducts(samples, names[language])[0].names).toEqual(names);
});

test.each([
  ['igo ike', 'PET bottles'],
  ['plastic bottles', 'PET bottles'],
  ['battery', 'Car batteries'],
  ['purewater', 'Pure-water sachets'],
  ['bola jari', 'Scrap iron'],
  ['aluminum can', 'Aluminium cans'],
  ['tires', 'Used tyres'],
  ['copper', 'Copper wire'],
  ['alluminium', 'Aluminium cans'],
  ['coper', 'Copper wire'],
  ['cartoon', 'Cartons'],
  ['batery', 'Car batteries'],
])('a search for %j leads with %s', (search, name) => {
  expect(searchProducts(samples, search)[0].names.en).toBe(name);
});
