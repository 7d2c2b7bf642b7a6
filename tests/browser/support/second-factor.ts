import { expect, type Page } from '@playwright/test';
import { authenticator } from '../../support/second-factor.ts';

export type SecondFactor = { nextCode(): string; recoveryCodes: string[] };

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** On `/second-factor`, where staff who need one are led. It ends in the dashboard, with their other sign-ins ended. */
export async function setUpSecondFactor(page: Page, password: string): Promise<SecondFactor> {
  await page.getByLabel('Your password', { exact: true }).fill(password);
  await press(page, 'Continue');
  const nextCode = authenticator(await page.getByText(/^([A-Z2-7]{4} ){7}[A-Z2-7]{4}$/).innerText());
  await page.getByLabel('Code from the app').fill(nextCode());
  await press(page, 'Turn on');
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  const recoveryCodes = await codes.allInnerTexts();
  await press(page, 'I have saved them');
  await expect(page).toHaveURL(/\/dashboard(?!\/start)/);
  return { nextCode, recoveryCodes };
}

/** On the login screen. Give `code` for an account that has a second factor. */
export async function logIn(
  page: Page,
  { username, password, code }: { username: string; password: string; code?: string },
): Promise<void> {
  await page.getByLabel('Username or email').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Login');
  if (!code) return;
  await page.getByLabel('Code from the app').fill(code);
  await press(page, 'Login');
}
