import { signIn } from '../support/people.ts';
import { tunlo } from '../support/tunlo.ts';
import { expect, test } from './support/fixtures.ts';
import { logIn, setUpSecondFactor } from './support/second-factor.ts';
import { expectUsable } from './support/usable.ts';

test('a clerk sets up a second factor, logs in with it, and has it reset by the command', async ({
  market,
  open,
}) => {
  const [user, operator] = await Promise.all([market.newUser(), market.operator()]);
  await operator.api.operator.people.appoint.mutate({ userId: user.id, staff: 'clerk' });
  const page = await open(
    await signIn(market.url, user.username, user.password),
    '/dashboard/settings?tab=password',
  );
  await page.getByRole('link', { name: 'Set up a second factor' }).click();
  const { nextCode } = await setUpSecondFactor(page, user.password);
  await expect(page.getByText('On. Recovery codes left: 10.')).toBeVisible();
  await expectUsable(page);

  const laptop = await open(null, '/dashboard/profile');
  await logIn(laptop, { ...user, code: nextCode() });
  await expect(laptop).toHaveURL('/dashboard/profile');

  const reset = await tunlo(['reset-second-factor', user.email], {
    TUNLO_DATA: process.env.TUNLO_TEST_DATA ?? '.tunlo',
  });
  expect(reset.stdout).toContain('no longer has a second factor');
  await expect(laptop).toHaveURL('/login');
  await logIn(laptop, user);
  await expect(laptop).toHaveURL('/dashboard/profile');
});
