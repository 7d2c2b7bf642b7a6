import { readFile } from 'node:fs/promises';
import type { Page, Route } from '@playwright/test';
import type { Market } from '../support/market.ts';
import { newPhone, newRegistration, signIn } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';

const NEW_PASSWORD = 'another good one';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const sees = (page: Page, text: string) => expect(page.getByText(text).first()).toBeVisible();

/** Fills fields by their labels, then presses a button. */
async function submit(page: Page, button: string, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields)) await field(page, label).fill(value);
  await page.getByRole('button', { name: button, exact: true }).click();
}

const logIn = (page: Page, name: string, password: string) =>
  submit(page, 'Login', { 'Username or email': name, Password: password });

const newPasswords = { 'New password': NEW_PASSWORD, 'Re-enter new password': NEW_PASSWORD };

/** Waits for a message that matches, and gives the pattern's first group. */
async function received(market: Market, to: string, pattern: RegExp): Promise<string> {
  const find = async () =>
    (await market.sandbox.messages(to)).map(({ text }) => pattern.exec(text)?.[1]).find(Boolean);
  await expect.poll(find).toBeTruthy();
  return (await find()) ?? '';
}

test('login says what is wrong, then goes back to the screen that asked for it', async ({ market, open }) => {
  const user = await market.newUser();
  const page = await open(null, '/dashboard/profile');
  const asked = new Promise<Route>((resolve) => page.route(/session\.login/, resolve, { times: 1 }));
  await logIn(page, user.username, 'not the password');
  await expect(page.locator('button[type="submit"] [aria-hidden]')).toHaveCSS('width', '30px');
  await (await asked).continue();
  await sees(page, 'Invalid credentials!');
  await logIn(page, ` ${user.email.toUpperCase()} `, user.password);
  await sees(page, 'Login successful!');
  await expect(
    page.locator('[data-sonner-toaster][data-y-position="top"][data-x-position="center"]'),
  ).toHaveCount(1);
  await expect(page).toHaveURL('/dashboard/profile');
  await expect.poll(() => page.evaluate(() => ({ ...localStorage }))).toEqual({ username: user.username });
});

test('registration keeps the password out of storage, and loses nothing to a taken name or a lost reply', async ({
  market,
  open,
}) => {
  const taken = await market.newUser();
  const { username, email, password } = newRegistration();
  const page = await open(null, '/dashboard/profile');
  await page.getByRole('link', { name: 'Register', exact: true }).click();
  const passwords = { Password: password, 'Confirm password': password };
  await submit(page, 'Proceed', { Username: taken.username, Email: email, ...passwords });

  await expect(field(page, 'First name')).toBeVisible();
  await expect(field(page, 'Password')).toHaveCount(0);
  const stored = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  expect(stored).toContain(taken.username);
  expect(stored).not.toContain('good');
  await page.reload();

  await field(page, 'Gender').selectOption('female');
  await field(page, 'State').selectOption('Oyo');
  const details = { 'First name': 'Ọláyẹmí', 'Last name': 'Adéṣínà', 'Home address': '2 Ring Road' };
  await submit(page, 'Register', { ...details, 'Phone number': '091312345678', Password: password });
  await sees(page, 'That is not a valid phone number.');
  await page.getByRole('link', { name: 'Back to step 1' }).click();
  await submit(page, 'Proceed');

  await submit(page, 'Register', { 'Phone number': '0913 123 4567' });
  await sees(page, 'That username is taken.');
  await page.route(/account\.register/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await submit(page, 'Register', { Username: username });
  await sees(page, 'Registration successful!');
  await sees(page, 'Registration complete!');
  await expect(page).toHaveURL('/dashboard/profile');
  expect(await page.evaluate(() => sessionStorage.getItem('registration'))).toBeNull();

  const { api } = await signIn(market.url, username, password);
  expect(await api.account.profile.query()).toMatchObject({
    firstName: 'Ọláyẹmí',
    state: 'Oyo',
    phone: '+2349131234567',
  });
});

test('a mailed link resets the password once, and ends the old sign-in', async ({ market, open }) => {
  const user = await market.newUser();
  const page = await open(null, '/forgotten-password');
  await submit(page, 'Send reset link', { Email: user.email });
  await sees(page, 'Check your email');

  const link = await received(market, user.email, /(\/forgotten-password\?\S+)/);
  await page.goto(link);
  await submit(page, 'Reset password', newPasswords);
  await sees(page, 'Password reset successfully!');
  await expect(page).toHaveURL('/login');
  expect((await user.api.session.current.query()).user).toBeNull();

  await page.goto(link);
  await submit(page, 'Reset password', newPasswords);
  await sees(page, 'Failed to reset password!');
  await sees(page, 'This link has been used or has expired.');
});

test('a confirmed phone recovers the account, and logs in at the screen that asked', async ({
  market,
  open,
}) => {
  const phone = newPhone();
  const page = await open(await market.newUser({ phone }), '/dashboard/profile');
  await submit(page, 'Send code');
  await sees(page, 'Confirmation code sent!');
  const proof = await received(market, phone, /(\d{6}).*confirm/);
  await submit(page, 'Confirm phone', { 'Confirmation code': proof === '000000' ? '111111' : '000000' });
  await sees(page, 'That code is not right.');
  await submit(page, 'Confirm phone', { 'Confirmation code': proof });
  await expect(page.getByText('Confirmed', { exact: true })).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/dashboard/settings');
  await page.getByRole('link', { name: 'Recover password' }).click();
  await page.getByRole('link', { name: 'Use my phone instead' }).click();
  await submit(page, 'Send code', { 'Phone number': phone });
  const code = await received(market, phone, /(\d{6}).*reset/);
  await submit(page, 'Reset password', { 'Confirmation code': code, ...newPasswords });
  await sees(page, 'Password reset successfully!');
  await logIn(page, phone, NEW_PASSWORD);
  await expect(page).toHaveURL('/dashboard/settings');
});

test('settings edit the profile and change the password', async ({ market, open }) => {
  const user = await market.newUser();
  const page = await open(user, '/dashboard/settings');
  await submit(page, 'Save Changes', {
    'First name': '<b>x</b>',
    About: 'I sort cans.',
    Email: `new.${user.email}`,
  });
  await sees(page, 'Profile update failed!');
  await submit(page, 'Save Changes', { 'Current password': user.password });
  await sees(page, 'Profile updated successfully!');
  await received(market, user.email, /(email of your account was changed)/);
  await page.goto('/dashboard/profile');
  for (const text of ['<b>x</b> Okafor', 'I sort cans.', `new.${user.email}`]) {
    await expect(page.getByRole('main')).toContainText(text);
  }

  await page.getByRole('link', { name: 'Edit Profile' }).click();
  await page.getByRole('tab', { name: 'Change Password' }).click();
  await submit(page, 'Change Password', { 'Current password': 'not it', ...newPasswords });
  await sees(page, 'That is not your current password.');
  await submit(page, 'Change Password', { 'Current password': user.password });
  await sees(page, 'Password changed successfully!');
  await expect(page).toHaveURL('/login');
  expect((await user.api.session.current.query()).user).toBeNull();
});

test('a seller downloads their data, and is erased only once their bin is back', async ({ market, open }) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const bin = await market.sale(seller, agent, { until: 'submitted' });
  const page = await open(seller, '/dashboard/settings?tab=preferences');
  const [download] = await Promise.all([page.waitForEvent('download'), submit(page, 'Download my data')]);
  const file = await readFile(await download.path(), 'utf8');
  for (const mine of [seller.email, bin.id, seller.accountNumber]) expect(file).toContain(mine);
  expect(file).not.toContain('argon2');

  await submit(page, 'Delete my account');
  await sees(page, 'Your bin is with an agent.');
  await expect(seller.api.account.erase.mutate({ password: seller.password })).rejects.toThrow(
    /with an agent/,
  );
  await submit(page, 'Close');

  await seller.api.bin.withdraw.mutate({ binId: bin.id });
  await submit(page, 'Delete my account');
  await submit(page, 'Delete for good', { Password: seller.password });
  await sees(page, 'Your account has been deleted.');
  await logIn(page, seller.username, seller.password);
  await sees(page, 'Invalid credentials!');

  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByRole('heading', { name: 'Privacy notice' })).toBeVisible();
});

test('an operator appoints a clerk, but never an agent', async ({ market }) => {
  const [{ api }, user, agent] = await Promise.all([market.operator(), market.newUser(), market.newAgent()]);
  const { appoint, auditLog } = api.operator.people;
  await expect(appoint.mutate({ userId: agent.id, staff: 'clerk' })).rejects.toThrow(
    /An agent cannot be staff/,
  );
  await appoint.mutate({ userId: user.id, staff: 'clerk' });
  expect((await user.api.session.current.query()).user).toBeNull();
  await expect
    .poll(async () => (await auditLog.query({ subjectId: user.id })).items)
    .toMatchObject([{ staff: { username: 'operator' }, action: { code: 'auth.audit.madeClerk' } }]);
});
