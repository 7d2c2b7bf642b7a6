import type { Language } from '@tunlo/contracts/languages';
import type catalogue from '../locales/en/screens/catalogue.json';
import type common from '../locales/en/screens/common.json';
import type prices from '../locales/en/screens/prices.json';

export type PriceWords = { prices: typeof prices; catalogue: typeof catalogue; common: typeof common };

/** The texts of the one screen that a server draws. The bundler takes in every file that these paths can name. */
export async function priceWords(language: Language): Promise<PriceWords> {
  const [prices, catalogue, common] = await Promise.all([
    import(`../locales/${language}/screens/prices.json`, { with: { type: 'json' } }),
    import(`../locales/${language}/screens/catalogue.json`, { with: { type: 'json' } }),
    import(`../locales/${language}/screens/common.json`, { with: { type: 'json' } }),
  ]);
  return { prices: prices.default, catalogue: catalogue.default, common: common.default };
}
