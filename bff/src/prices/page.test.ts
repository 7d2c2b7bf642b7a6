import { categories } from '@tunlo/contracts/catalogue/categories';
import { MAX_PRODUCTS, type Product } from '@tunlo/contracts/catalogue/product';
import { languages } from '@tunlo/contracts/languages';
import { priceWords } from '@tunlo/words/price-words';
import { expect, it } from 'vitest';
import { renderPrices } from './page.ts';
import { type Asked, PRICES_PER_PAGE, priceList } from './price-list.ts';

const now = '2026-03-01T23:30:00.000Z';
const english: Asked = { language: 'en', state: null, page: 1 };

function product(name: string, index = 0): Product {
  return {
    id: String(index),
    version: 1,
    names: { en: name },
    category: categories[index % 3] ?? 'raw',
    koboPerKg: 12_345_50,
    image: `/images/${'a'.repeat(32)}`,
    retired: false,
    description: '',
    exemptions: [],
    searchWords: [],
    countPerKg: null,
    pricedAt: now,
  };
}

async function render(products: Product[], asked = english) {
  const words = await priceWords(asked.language);
  const publicUrl = 'https://tunlo.example';
  return renderPrices({ ...asked, ...priceList(products, asked), words, notice: null, publicUrl, now });
}

it.each(languages)('stays under 30 KB in %s, with a full catalogue of long names', async (language) => {
  const products = Array.from({ length: MAX_PRODUCTS }, (_, index) => ({
    ...product('ẹ'.repeat(80), index),
    statePrices: { Kano: 1 },
  }));
  const page = await render(products, { language, state: 'Federal Capital Territory', page: 2 });
  expect(Buffer.byteLength(page)).toBeLessThan(30_000);
  expect(page).toContain(`href="/prices?lang=${language}&#38;state=Federal+Capital+Territory&#38;page=3"`);
  expect(page).toContain('href="/join?state=Federal+Capital+Territory"');
});

it('shows each product on one page, and the last page for any past it', () => {
  const products = Array.from({ length: PRICES_PER_PAGE + 2 }, (_, index) => product(`P${index}`, index));
  const [first, second, ninth] = [1, 2, 9].map((page) => priceList(products, { ...english, page }));
  const names = [first, second].flatMap((list) => list?.prices.map(({ name }) => name));
  expect(names.toSorted()).toEqual(products.map(({ names }) => names.en).toSorted());
  expect([first?.nextPage, second?.nextPage]).toEqual([2, null]);
  expect(ninth).toEqual(second);
});

it('uses nothing that Opera Mini lacks, and nothing that delays its first paint', async () => {
  expect(await render([product('Cans')])).not.toMatch(
    /<script|stylesheet|@import|var\(|display:(grid|flex)|svg|webp/,
  );
});

it("gives WhatsApp the day in Lagos, a price and a picture's full address", async () => {
  const page = await render([product('Cans')], { ...english, state: 'Kano' });
  expect(page).toContain('"og:title" content="Tunlo: Today&#39;s prices · Kano · 2 Mar 2026"');
  expect(page).toContain('"og:description" content="Your waste is worth money. Cans ₦12,345.50/kg"');
  expect(page).toContain('"og:image" content="https://tunlo.example/share.jpg"');
});

it("shows a state's own price, and a form to choose another only where prices differ", async () => {
  const page = await render([{ ...product('Cans'), statePrices: { Kano: 300_00 } }], {
    ...english,
    state: 'Kano',
  });
  expect(page).toMatch(/<option selected>Kano.*<b>₦300<\/b>/s);
  expect(await render([product('Cans')])).not.toContain('<form');
});

it("keeps a product's name as text", async () => {
  const page = await render([product('"><i>Cans')]);
  expect(page).toContain('&#34;&#62;&#60;i&#62;Cans');
  expect(page).not.toContain('<i>');
});
