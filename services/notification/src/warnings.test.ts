import { SignInChanged } from '@tunlo/contracts/auth/events';
import { languages } from '@tunlo/contracts/languages';
import { BankAccountChanged } from '@tunlo/contracts/settlement/events';
import { phrase } from '@tunlo/units/phrase';
import { toGsm } from '@tunlo/words/gsm';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { SMS_PAGE_LENGTH } from './domain/sms.ts';
import { newsText } from './domain/wording.ts';
import { type Bench, type Person, startBench } from './notification.fixtures.ts';

let bench: Bench;
beforeAll(async () => {
  bench = await startBench();
});
afterAll(() => bench.stop());

async function personWhoWantsNothing(phoneProved: boolean): Promise<Person> {
  const user = await bench.person({ phoneProved });
  for (const channel of ['sms', 'email'] as const)
    await user.calls.setPreference({ topic: 'account', channel, on: false });
  return user;
}

it('warns the old e-mail and phone, and not the new, whatever the preferences', async () => {
  const [old, now] = [bench.stranger(), await personWhoWantsNothing(false)];
  await bench.world.publish(SignInChanged, { ...old, userId: now.id, changed: 'email' });
  const told = 'The email of your account was changed.';
  expect(await bench.sent(old, 'email')).toMatchObject([{ text: expect.stringContaining(told) }]);
  expect(await bench.texts(old)).toEqual([expect.stringContaining(told)]);
  expect([...(await bench.sent(now, 'email')), ...(await bench.texts(now))]).toEqual([]);
});

it.each([
  [true, 1],
  [false, 0],
])(
  'warns of a new bank account whatever the preferences; with a phone proved %s, in %i SMS',
  async (proved, count) => {
    const user = await personWhoWantsNothing(proved);
    const account = { id: user.id, version: 1, userId: user.id, bankName: 'GTBank', lastDigits: '6785' };
    await bench.world.publish(BankAccountChanged, {
      account: { ...account, preferred: true, deleted: false },
    });
    expect(await bench.sent(user, 'email')).toMatchObject([
      { text: expect.stringContaining('6785 was added') },
    ]);
    expect(await bench.texts(user)).toHaveLength(count);
  },
);

it('texts ten of the numbers that one account goes through in a day, and no more', async () => {
  const { id: userId } = await bench.person();
  const numbers = Array.from({ length: 12 }, () => bench.stranger());
  for (const old of numbers) await bench.world.publish(SignInChanged, { ...old, userId, changed: 'phone' });
  await bench.world.settled();
  expect(numbers.flatMap(({ phone }) => bench.sandbox.messages(String(phone)))).toHaveLength(10);
});

it.each(languages)('fits each warning on one page in %s', (language) => {
  for (const changed of ['email', 'phone', 'password', 'secondFactor', 'secondFactorReset']) {
    for (const advice of ['changeIt', 'recoverIt']) {
      const [message, detail] = [
        phrase(`notification.warning.${changed}`),
        phrase(`notification.warning.${advice}`),
      ];
      expect(toGsm(newsText({ message, detail }, language)).length).toBeLessThanOrEqual(SMS_PAGE_LENGTH);
    }
  }
});
