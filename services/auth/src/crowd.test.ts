import { expect, test } from 'vitest';
import { outcome, PASSWORD } from './auth.fixtures.ts';
import type { Context } from './context.ts';
import { handlers } from './router.ts';

test('of 198 people who log in together, the last 98 are refused before the first has been looked up', async () => {
  const lookedUp: unknown[] = [];
  const users = { byName: (name: unknown) => new Promise(() => lookedUp.push(name)) };
  const { login } = handlers({ users, settings: {} } as unknown as Context);

  const crowd = Array.from({ length: 198 }, (_, index) =>
    outcome(login({ username: `user${index}`, password: PASSWORD }, { caller: null, address: null })),
  );

  expect(await Promise.all(crowd.slice(100))).toEqual(Array(98).fill('common.unavailable'));
  expect(lookedUp).toHaveLength(100);
});
