import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { expect, test, vi } from 'vitest';
import { unanswered } from '../../../../lib/errors.fixtures.ts';
import { pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees, setSignal } from '../../../testing/open.fixtures.tsx';

// Where a form's call has no fake, sending the form would fail the test.

const visitor = { user: null };
const unlikePasswords = { 'New password': 'another good one', 'Re-enter new password': 'something else' };

test("login needs both fields, and a demo account's button fills them", async () => {
  const demo = { accounts: demoAccounts, password: demoPassword, sandboxUrl: null };
  await open('/login', { session: { current: () => ({ user: null, demo }) } });
  await sees('Welcome back!');
  await press('Login');
  await sees('All fields required!');
  await press(/^seller/);
  expect(screen.getByLabelText('Username or email')).toHaveValue('seller');
  expect(screen.getByLabelText('Password')).toHaveValue('tunlo-demo-1');
});

test('registration begins at its first step, which needs every field and the password twice', async () => {
  await open('/completereg', {}, visitor);
  await press('Proceed');
  expect(address()).toBe('/register');
  await sees('Please fill all fields!');
  await fill({
    Username: 'ada',
    Email: 'ada@example.com',
    Password: 'a good password',
    'Confirm password': 'no',
  });
  await press('Proceed');
  await sees('Passwords do not match!');
});

test('a reset link needs an address', async () => {
  await open('/', {}, visitor);
  await follow('Recover password');
  await press('Send reset link');
  await sees('Your email is required!');
});

test('a reset needs the new password twice', async () => {
  await open('/forgotten-password?uidb64=a&token=b', {}, visitor);
  await press('Reset password');
  await sees('Both password fields are required!');
  await fill(unlikePasswords);
  await press('Reset password');
  await sees('Passwords do not match!');
});

test('settings have four tabs, and a change of password needs the old one and the new one twice', async () => {
  await open('/dashboard/settings', { account: { profile: pending, security: pending } });
  const tabs = (await screen.findAllByRole('tab')).map(({ textContent }) => textContent);
  expect(tabs).toEqual(['Edit Profile', 'Agent Edit', 'Settings', 'Change Password']);
  await userEvent.click(screen.getByRole('tab', { name: 'Change Password' }));
  await press('Change Password');
  await sees('Please All Inputs are required!');
  await fill({ 'Current password': 'not it', ...unlikePasswords });
  await press('Change Password');
  await sees('New password does not match!');
});

const gone = (text: string | RegExp) => waitFor(() => expect(screen.queryByText(text)).toBeNull());
const likePasswords = { 'New password': 'another good one', 'Re-enter new password': 'another good one' };

test('an error goes when its cause is mended, in whichever field', async () => {
  const resetPasswordByLink = () =>
    Promise.reject(navigator.onLine ? refusal(400, { code: 'auth.resetLinkInvalid' }) : unanswered);
  await open('/forgotten-password?uidb64=a&token=b', { account: { resetPasswordByLink } }, visitor);
  await fill(unlikePasswords);
  await press('Reset password');
  await sees('Passwords do not match!');
  await fill({ 'New password': 'something else' });
  await gone('Passwords do not match!');

  setSignal(false);
  await press('Reset password');
  await sees(/Internet connection is lost/);
  setSignal(true);
  await gone(/Internet connection is lost/);

  await press('Reset password');
  await sees(/This link has been used/);
  await fill(likePasswords);
  await gone(/This link has been used/);
});

test("login's complaint goes when the fields are filled", async () => {
  await open('/login', {}, visitor);
  await press('Login');
  await sees('All fields required!');
  await fill({ 'Username or email': 'ada', Password: 'a good password' });
  await gone('All fields required!');
});

test('a new password that undid the proof of a phone says so', async () => {
  const changePassword = () => ({ phoneUnproved: true }) as const;
  await open('/dashboard/settings?tab=password', {
    account: { profile: pending, security: pending, changePassword },
  });
  await fill({ 'Current password': 'a good password', ...likePasswords });
  await press('Change Password');
  await sees(/Your new phone number is no longer confirmed/);
});

async function reachStepTwo(): Promise<void> {
  await open('/register', {}, visitor);
  const password = 'a good password';
  await fill({ Username: 'ada', Email: 'ada@example.com', Password: password, 'Confirm password': password });
  await press('Proceed');
  await screen.findByLabelText('First name');
}

test('a registration that is left for the login screen leaves nothing behind', async () => {
  await reachStepTwo();
  await follow('Back to step 1');
  expect(await screen.findByLabelText('Password')).toHaveValue('a good password');
  await follow('Login');
  await follow('Register');
  for (const label of ['Confirm password', 'Password', 'Username'])
    expect(await screen.findByLabelText(label)).toHaveValue('');
});

test('a registration that is left on screen forgets its password', async () => {
  await reachStepTwo();
  vi.setSystemTime(Date.now() + 6 * 60_000);
  expect(await screen.findByLabelText('Password')).toHaveValue('');
  await follow('Back to step 1');
  expect(await screen.findByLabelText('Confirm password')).toHaveValue('');
  expect(screen.getByLabelText('Username')).toHaveValue('ada');
});
