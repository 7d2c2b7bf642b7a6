import { newPhone } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';
import { button, region } from './support/locators.ts';
import { expectUsable } from './support/usable.ts';

test('a whole sale in Hausa at 360 px, with no other language downloaded', async ({ market, open }) => {
  const phone = newPhone();
  const [seller, buyer] = await Promise.all([
    market.newSeller({ phone }),
    market.newAgent({ state: 'Kano', lga: 'Dala' }),
  ]);
  await buyer.api.account.updateProfile.mutate({ language: 'ha' });
  const page = await open(null, '/login');
  const picker = page.getByRole('combobox', { name: 'Language' });
  await expect(picker.getByRole('option')).toHaveText([
    'English',
    ...['Pidgin', 'Hausa', 'Yorùbá', 'Igbo'].map((name) => `${name} (machine-translated)`),
  ]);
  await picker.selectOption('ha');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ha');
  const downloaded = new Set<string | undefined>();
  page.on('request', (request) => downloaded.add(/assets\/words\/(\w+)/.exec(request.url())?.[1] ?? 'ha'));
  await page.reload();
  await page.getByLabel('Sunan shiga ko imel').fill(seller.username);
  await page.getByLabel('Kalmar sirri', { exact: true }).fill(seller.password);
  await button(page, 'Shiga').click();
  await expect.poll(() => seller.api.account.profile.query()).toMatchObject({ language: 'ha' });

  await page
    .getByRole('article', { name: 'Kwalaben roba (PET)' })
    .getByRole('link', { name: 'Sayar' })
    .click();
  await page.getByLabel('Rubuta kg').fill('10');
  await button(page, 'Nemi Wakili').click();
  await page.getByLabel('Jiha', { exact: true }).selectOption('Kano');
  await page.getByLabel('Ƙaramar hukuma', { exact: true }).selectOption('Dala');
  await page
    .getByRole('row', { name: buyer.username })
    .getByRole('button', { name: /^Zaɓi Wakili/ })
    .click();
  await expect(page.getByText('Don Allah jira wakili ya tabbatar da kayanka')).toBeVisible();

  // The agent's browser has no choice of its own, so it follows the profile.
  const agent = await open(buyer, '/dashboard/pending');
  await agent.getByRole('link', { name: /^Duba/ }).click();
  await agent.getByLabel('Nauyin Kwalaben roba (PET) a kg').fill('8.2');
  await button(agent, 'Tabbatar da Kaya').click();

  await expect(region(page, 'Za ka samu')).toContainText('₦2,050.00');
  await expectUsable(page);
  await button(page, 'SAYAR').click();
  await expect(region(page, 'An sayar a kan')).toContainText(/₦2,050\.00.*An biya/);
  await expect(agent.getByText('An sayar. Ba sai ka ba da kuɗi ba')).toBeVisible();
  await page.getByRole('link', { name: /^Sanarwa, [1-9]/ }).click();
  await expect(page.getByRole('main')).toContainText('Ka sayar da 8.2 kg a kan ₦2,050.00');
  await expect
    .poll(async () => JSON.stringify(await market.sandbox.messages(phone)))
    .toContain('Tunlo: An biya NGN 2,050.00 zuwa asusunka na banki.');
  expect([...downloaded]).toEqual(['ha']);

  await button(page, 'Jeri').click();
  await page.getByRole('combobox', { name: 'Harshe' }).selectOption('yo');
  await expect(page.getByRole('link', { name: 'Ìtàn Títà' })).toBeVisible();
  await expect.poll(() => seller.api.account.profile.query()).toMatchObject({ language: 'yo' });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['username']);
});
