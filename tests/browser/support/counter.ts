import { expect, type Locator, type Page } from '@playwright/test';
import { formatNaira, worthKobo } from '@tunlo/units/money';
import { plainKg } from '@tunlo/units/weight';
import type { Person } from '../../support/people.ts';
import { button } from './locators.ts';

export const goods = ['PET bottles', 'Cartons'] as const;
export type Goods = (typeof goods)[number];

/** What a seller and an agent have entered so far, kept apart from the app to judge it by. */
export interface Entered {
  grams: Record<Goods, number>;
  status: 'open' | 'submitted' | 'validated';
  /** The label of the way to be paid. */
  payment: string;
}

/** Two people's phones over one bin. */
export interface Counter {
  seller: Person;
  sellerPage: Page;
  agentPage: Page;
  koboPerKg: Record<Goods, number>;
  entered: Entered;
}

export const weightBox = (page: Page, name: Goods): Locator => page.getByLabel(`Weight of ${name} in kg`);

export function totalKoboOf({ entered, koboPerKg }: Counter): number {
  return goods.reduce((sum, name) => sum + worthKobo(entered.grams[name], koboPerKg[name]), 0);
}

export function gramsByName(lines: { names: { en: string }; weightGrams: number }[]): Record<string, number> {
  return Object.fromEntries(lines.map(({ names, weightGrams }) => [names.en, weightGrams]));
}

export async function expectSaved({ seller, entered: { grams, status } }: Counter): Promise<void> {
  await expect
    .poll(async () => {
      const bin = await seller.api.bin.mine.query();
      return { grams: gramsByName(bin.lines), status: bin.status };
    })
    .toEqual({ grams, status });
}

/** The server and both screens come to show what was entered. */
export async function expectAgreement(counter: Counter): Promise<void> {
  const { sellerPage, agentPage, entered } = counter;
  await expectSaved(counter);
  const total = formatNaira(totalKoboOf(counter));
  if (entered.status === 'open') return;

  const label = entered.status === 'validated' ? 'You will get' : 'Your total so far';
  await expect(sellerPage.getByRole('region', { name: label })).toContainText(total);
  if (entered.status === 'validated')
    await expect(sellerPage.getByRole('radio', { name: entered.payment })).toBeChecked();

  await expect(agentPage.getByRole('region', { name: 'The seller gets' })).toContainText(total);
  await expect(button(agentPage, 'Validate Product')).toHaveCount(entered.status === 'submitted' ? 1 : 0);
  await expect(agentPage.getByLabel('Offer to pay in cash')).toBeChecked();
  for (const name of goods)
    await expect(weightBox(agentPage, name)).toHaveValue(plainKg(entered.grams[name]));
}
