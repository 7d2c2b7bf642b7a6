import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { foldText } from '@tunlo/units/text';

export const categories = ['household', 'raw', 'industrial'] as const;
export type Category = (typeof categories)[number];

/** Reads a category by any of the names that the screens give it: `Raw Material`, `raw materials`, `raw`. */
export function parseCategory(typed: string): Parsed<Category> {
  const name = foldText(typed).replace(/ (waste|material)s?$/, '');
  const category = categories.find((known: Category): boolean => known === name);
  if (category) return accept(category);
  return reject('common.notOneOf', { choices: 'Household Waste, Raw Material, Industrial Wastes' });
}
