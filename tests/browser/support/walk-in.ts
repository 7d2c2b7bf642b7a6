import { expect, type Page } from '@playwright/test';
import type { Market } from '../../support/market.ts';
import { button } from './locators.ts';

export async function weighOnScreen(page: Page, material: string, kg: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`^${material}`) }).click();
  await page.getByLabel('Weight in kg').fill(kg);
  await button(page, 'Save weight').click();
}

/** Waits for an SMS that matches, and gives the part in brackets. */
export async function readSms(market: Market, phone: string, pattern: RegExp): Promise<string> {
  const texts = async () => (await market.sandbox.messages(phone)).map(({ text }) => text).join('\n');
  await expect.poll(texts).toMatch(pattern);
  return pattern.exec(await texts())?.[1] ?? '';
}

type WalkIn = { phone: string; accountNumber: string; material: string; kg: string };

/** From an agent's empty walk-in screen to "No cash is due", for a phone that is new. The account is at GTBank. */
export async function buyByTransfer(page: Page, market: Market, walkIn: WalkIn): Promise<void> {
  await page.getByLabel("Seller's phone number").fill(walkIn.phone);
  await page.getByRole('radio', { name: /^Bank transfer/ }).check();
  await page.getByLabel('Search for your bank').fill('GTBank');
  await page.getByLabel('Account number').fill(walkIn.accountNumber);
  await expect(page.getByText('Read this name to the seller.')).toBeVisible();
  await weighOnScreen(page, walkIn.material, walkIn.kg);
  await button(page, 'Send the code').click();
  await page.getByLabel("Seller's code").fill(await readSms(market, walkIn.phone, /agent code (\d{6})/));
  await button(page, 'Confirm the transfer').click();
  await expect(page.getByText('No cash is due')).toBeVisible();
}
