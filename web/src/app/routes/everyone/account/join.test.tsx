import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { ada } from '../../../testing/data.fixtures.ts';
import { address, fill, follow, open, press } from '../../../testing/open.fixtures.tsx';

const totals = { count: 0, weightGrams: 0, totalKobo: 0, profitKobo: 0 };

/** Opens a screen with nobody signed in, and goes as far as the code. The number has unclaimed sales. */
async function askForCode(path: string) {
  let user: typeof ada | null = null;
  const signIn = () => {
    user = ada;
    return { username: ada.username, joined: false, hasSalesToClaim: true };
  };
  await open(path, {
    session: {
      current: () => ({ user, demo: null }),
      sendLoginCode: () => ({ phone: '+2348031234567' }),
      loginByPhone: signIn,
      login: signIn,
    },
    bin: { history: () => ({ items: [], nextCursor: null, totals }) },
    walkIn: { hasSalesToClaim: () => true },
  });
  await follow('Continue with your phone');
  await fill({ 'Phone number': '08031234567' });
  await press('Send code');
  await fill({ 'Confirmation code': '123456' });
}

test('someone who has an account is offered their walk-in sales too', async () => {
  await askForCode('/');
  await press('Continue');
  expect(await screen.findByLabelText('Receipt number')).toBeVisible();
});

test('the screen that asked for a sign-in comes before that offer', async () => {
  await askForCode('/dashboard/bin');
  await press('Continue');
  await expect.poll(address).toBe('/dashboard/bin');
});

test('turning from the code to a password keeps the screen that asked', async () => {
  await askForCode('/dashboard/bin');
  await follow('Log in with a password');
  await fill({ 'Username or email': 'ada', Password: 'tall palm kernel' });
  await press('Login');
  await expect.poll(address).toBe('/dashboard/bin');
});
