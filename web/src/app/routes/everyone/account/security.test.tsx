import { fireEvent, screen, within } from '@testing-library/dom';
import type { Profile, Security } from '@tunlo/contracts/auth/views';
import { expect, test, vi } from 'vitest';
import { idleSeconds } from '../../../../lib/idle.ts';
import type { User } from '../../../../lib/session.ts';
import { ada } from '../../../testing/data.fixtures.ts';
import { pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { address, fill, open, press, sees } from '../../../testing/open.fixtures.tsx';

const AT = '2026-03-02T09:00:00.000Z';
const password = 'a good password';

test('login asks for the code once the password is right, and says when that is wrong', async () => {
  const login = vi.fn(({ code }: { code?: string }) => {
    if (code === '123 456') return { username: 'ada' };
    throw refusal(401, { code: code ? 'auth.secondFactorWrong' : 'auth.secondFactorNeeded' });
  });
  await open('/login', { session: { login } }, { user: null });
  await fill({ 'Username or email': 'ada', Password: password });
  await press('Login');
  await fill({ 'Code from the app': '000000' });
  await press('Login');
  await sees(/That code is wrong or has been used/);
  await press('Back to login');
  expect(await screen.findByLabelText('Password')).toHaveValue('');

  await fill({ Password: password });
  await press('Login');
  await fill({ 'Code from the app': '123 456' });
  await press('Login');
  await sees('Login successful!');
  expect(login).toHaveBeenLastCalledWith({ username: 'ada', password, code: '123 456' });
});

test('staff without a second factor are led to set one up, and then back', async () => {
  let enrolling: true | undefined = true;
  const current = () => ({ user: { ...ada, staff: 'clerk' as const, enrolling }, demo: null });
  const account = {
    profile: pending,
    security: pending,
    startSecondFactor: () => ({ secret: 'ABCDEFGH', uri: 'otpauth://totp/Tunlo:ada?secret=ABCDEFGH' }),
    confirmSecondFactor() {
      enrolling = undefined;
      return { recoveryCodes: ['AAAA-BBBB'] };
    },
  };
  await open('/dashboard/profile', { session: { current }, account });
  await sees('Staff need a second factor before they can do anything else.');
  await screen.findByRole('button', { name: 'Logout' });
  await fill({ 'Your password': password });
  await press('Continue');
  await screen.findByRole('img', { name: 'QR code for your authenticator app' });
  await sees('ABCD EFGH');
  await fill({ 'Code from the app': '123456' });
  await press('Turn on');
  await sees('AAAA-BBBB');
  await press('I have saved them');
  await expect.poll(address).toBe('/dashboard/profile');
});

test('a set-up whose last reply was lost says that the factor is on, and can be begun again', async () => {
  let secondFactor: Security['secondFactor'] = null;
  const account = {
    security: (): Security => ({ secondFactor, signIns: [] }),
    startSecondFactor: () => ({ secret: 'ABCDEFGH', uri: 'otpauth://totp/Tunlo:ada?secret=ABCDEFGH' }),
    confirmSecondFactor(): never {
      secondFactor = { recoveryCodesLeft: 10 };
      throw refusal(409, { code: 'auth.secondFactorNotStarted' });
    },
  };
  await open('/second-factor', { account });
  await fill({ 'Your password': password });
  await press('Continue');
  await fill({ 'Code from the app': '123456' });
  await press('Turn on');
  await sees(/You already have a second factor/);
  expect(screen.getByLabelText('Your password')).toHaveValue('');
});

test('a sign-in is ended from the list, with the password', async () => {
  const signIns = [
    { id: 'here', device: 'Firefox, Linux', startedAt: AT, current: true },
    { id: 'there', device: 'Chrome, Android', startedAt: AT, current: false },
  ];
  const security = (): Security => ({ secondFactor: null, signIns: [...signIns] });
  const endSignIns = vi.fn(() => (signIns.pop() && null) ?? null);
  await open('/dashboard/settings?tab=password', { account: { security, endSignIns } });
  await sees('Chrome, Android');
  await press('Log it out');
  await fill({ 'Your password': password });
  await press('Continue', within(screen.getByRole('dialog')));
  await sees('Logged out.');
  expect(endSignIns).toHaveBeenCalledWith({ password, signInId: 'there' });
  expect(screen.queryByText('Chrome, Android')).toBeNull();
});

const profile: Profile = {
  ...{
    id: 'ada',
    username: 'ada',
    email: 'ada@example.com',
    firstName: 'Ada',
    lastName: 'Okafor',
    about: '',
  },
  ...{ gender: 'female', address: '1 Road', state: 'Lagos', country: 'Nigeria', language: 'en', staff: null },
  ...{ phone: '+2348031234567', phoneProved: true, joinedAt: AT },
};

test('a new phone in the profile needs the password', async () => {
  const updateProfile = vi.fn((_edit: unknown) => profile);
  await open('/dashboard/settings', { account: { profile: () => profile, updateProfile } });
  await fill({ 'Phone number': '0803 999 0000' });
  await press('Save Changes');
  await expect
    .poll(() => screen.getByLabelText('Current password').getAttribute('aria-invalid'))
    .toBe('true');
  expect(updateProfile).not.toHaveBeenCalled();
  await fill({ 'Current password': password });
  await press('Save Changes');
  await sees('Profile updated successfully!');
  expect(updateProfile.mock.lastCall?.[0]).toMatchObject({ phone: '+2348039990000', password });
});

test("an agent's form needs the password for a code to any phone but the account's", async () => {
  const sendPhoneCode = vi.fn((_given: unknown) => pending());
  await open('/dashboard/agentRegistration', {
    account: { profile: () => profile, sendPhoneCode },
    agents: { mine: pending },
  });
  await screen.findByRole('button', { name: 'Send code' });
  expect(screen.queryByLabelText('Your password')).toBeNull();
  await fill({ 'Phone number': '0803 999 0000' });
  await press('Send code');
  expect(sendPhoneCode).not.toHaveBeenCalled();
  await fill({ 'Your password': password });
  await press('Send code');
  expect(sendPhoneCode).toHaveBeenCalledWith({ phone: '+2348039990000', password });
});

test('the page counts its idle time from the last touch', () => {
  fireEvent.keyDown(document.body);
  vi.setSystemTime(Date.now() + 600_000);
  expect(idleSeconds()).toBeGreaterThanOrEqual(600);
  fireEvent.pointerDown(document.body);
  expect(idleSeconds()).toBe(0);
});

test('a touch by staff reaches the server once a minute, though the screen has nothing to ask', async () => {
  const current = vi.fn(() => ({ user: { ...ada, staff: 'clerk' as const }, demo: null }));
  await open('/dashboard/profile', { session: { current }, account: { profile: () => profile } });
  await sees('ada@example.com');
  current.mockClear();
  vi.setSystemTime(Date.now() + 600_000);
  for (const _ of ['once', 'again']) fireEvent.keyDown(document.body);
  await expect.poll(() => current.mock.calls).toHaveLength(1);
});

test('someone whose sign-in ended while they were away is told so', async () => {
  let user: User | null = ada;
  const current = () => ({ user, demo: null });
  await open('/dashboard/profile', { session: { current }, account: { profile: () => profile } });
  await sees('ada@example.com');
  user = null;
  vi.setSystemTime(Date.now() + 1800_000);
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
  await sees('You were logged out while you were away. Log in to carry on.');
});
