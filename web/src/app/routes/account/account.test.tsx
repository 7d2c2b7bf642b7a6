import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { expect, test } from 'vitest';
import { pending } from '../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

// None of these has a fake for its form's call, so a form that was sent would fail the test.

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
  await open('/dashboard/settings', { account: { profile: pending } });
  const tabs = (await screen.findAllByRole('tab')).map(({ textContent }) => textContent);
  expect(tabs).toEqual(['Edit Profile', 'Agent Edit', 'Settings', 'Change Password']);
  await userEvent.click(screen.getByRole('tab', { name: 'Change Password' }));
  await press('Change Password');
  await sees('Please All Inputs are required!');
  await fill({ 'Current password': 'not it', ...unlikePasswords });
  await press('Change Password');
  await sees('New password does not match!');
});
