import { UserChanged } from '@tunlo/contracts/auth/events';
import { expect, onTestFinished, test } from 'vitest';
import { startAuth } from './auth.fixtures.ts';
import { askToAnnounceStates } from './commands/announce-states.ts';

test('after an upgrade each user is published with their state, once', async () => {
  const { world, service, newUser } = await startAuth();
  onTestFinished(() => world.stop());
  await newUser({ state: 'Kano' });
  await askToAnnounceStates.run(service.db);
  await service.runJob('announce-states');
  await service.runJob('announce-states');
  expect((await service.emitted(UserChanged)).map(({ user }) => user.state)).toEqual(['Kano', 'Kano']);
});
