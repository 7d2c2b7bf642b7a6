import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import type { Outputs } from '../../../../lib/trpc.ts';
import { pending, refusal } from '../../../testing/fake-link.fixtures.ts';
import { fill, open, press, sees } from '../../../testing/open.fixtures.tsx';

const phone = '+2348031234567';
const profile = () =>
  ({
    phone,
    phoneProved: false,
    username: 'ada',
    joinedAt: '2026-03-02T09:00:00.000Z',
  }) as Outputs['account']['profile'];
const UNSENT = /^The SMS has not left yet/;

test.each([
  ['profile', {}],
  ['agentRegistration', { 'Phone number': phone }],
])('%s says that a code is sent only once it has left', async (path, fields) => {
  const answers = [false, true];
  const sendPhoneCode = () => ({ phone, sent: answers.shift() ?? false });
  await open(`/dashboard/${path}`, { account: { profile, sendPhoneCode }, agents: { mine: pending } });
  await fill(fields);
  await press('Send code');
  await sees(UNSENT);
  expect(document.body).not.toHaveTextContent(/code sent|sent to/);
  await press(/^Send .*(new code|again)/);
  await sees('Confirmation code sent!');
  expect(screen.queryByText(UNSENT)).toBeNull();
});

test.each([
  ['its provider refuses us', () => ['email' as const]],
  ['the service is down', () => Promise.reject(refusal(503, { code: 'common.unavailable' }))],
])('a reset link is not said to be on its way while %s', async (_, stoppedChannels) => {
  const api = { account: { sendResetLink: () => null }, inbox: { stoppedChannels } };
  await open('/forgotten-password', api, { user: null });
  await fill({ Email: 'ada@example.com' });
  await press('Send reset link');
  await sees(/^No email can leave just now/);
  expect(screen.queryByText(/on its way/)).toBeNull();
});

test.each([
  [['sms' as const], UNSENT, /on its way/],
  [['email' as const], /a code is on its way/, UNSENT],
])('with %j stopped, a reset by phone says %s', async (stopped, said, unsaid) => {
  const api = { account: { sendResetCode: () => null }, inbox: { stoppedChannels: () => stopped } };
  await open('/forgotten-password', api, { user: null });
  await userEvent.click(await screen.findByText('Use my phone instead'));
  await fill({ 'Phone number': phone });
  await press('Send code');
  await sees(said);
  expect(screen.queryByText(unsaid)).toBeNull();
});
