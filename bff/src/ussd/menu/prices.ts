import { categories } from '@tunlo/contracts/catalogue/categories';
import { priceIn, statesPriced } from '@tunlo/contracts/catalogue/prices';
import { parseState } from '@tunlo/nigeria/states';
import { productName } from './layout.ts';
import { named, numbered, type Place } from './screen.ts';

function pricesIn(state: string | null): Place {
  return async ({ t, language, ask }) => {
    const lines = (await ask.products())
      .toSorted((a, b) => categories.indexOf(a.category) - categories.indexOf(b.category))
      .map((product): string =>
        t('prices.line', { name: productName(product.names, language), koboPerKg: priceIn(product, state) }),
      );
    return {
      title: state ? t('prices.titleIn', { state }) : t('prices.title'),
      lines: lines.length > 0 ? lines : [t('prices.none')],
    };
  };
}

/** It asks for the state only if that makes a difference, and lists only the states where it does. */
export const prices: Place = async (visit) => {
  const { t, ask } = visit;
  const states = statesPriced(...(await ask.products()));
  if (states.length === 0) return pricesIn(null)(visit);
  const { lines, choose } = numbered([
    ...states.map((state: string) => ({ label: state, move: { go: pricesIn(state) } })),
    { label: t('prices.elsewhere'), move: { go: pricesIn(null) } },
  ]);
  return {
    title: t('agents.state'),
    lines,
    choose: (key: string) => choose(key) ?? named(parseState(key), pricesIn),
  };
};
