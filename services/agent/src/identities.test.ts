import type { TypedAgentDetails } from '@tunlo/contracts/agent/form';
import { UserErased } from '@tunlo/contracts/auth/events';
import type { Caller } from '@tunlo/contracts/caller';
import { beforeAll, expect, test } from 'vitest';
import {
  form,
  idsIn,
  newAgent,
  newUser,
  operator,
  proofFor,
  service,
  startAgentService,
  world,
} from './service.fixtures.ts';
import { agentService } from './service.ts';

startAgentService();

/** Replicas that demand unique numbers, beside the usual one, which does not. */
let strict: typeof service;
let second: typeof service;
beforeAll(async () => {
  const start = () => world.start(agentService, { UNIQUE_IDENTITY_NUMBERS: 'true' });
  [strict, second] = [await start(), await start()];
});

const TAKEN = 'agent.identityTaken';
const outcome = (call: Promise<unknown>) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );
const holder = (verificationNumber: string) => newAgent({ verificationNumber });
const suspend = ({ userId }: Caller) =>
  service.as(operator).suspend({ agentId: userId, reason: 'Invented sales' });
const change = (agent: Caller, verificationNumber: string) =>
  outcome(strict.as(agent).update({ ...form, verificationNumber }));

async function register(verificationNumber: string, more: Partial<TypedAgentDetails> = {}) {
  const user = await newUser();
  return outcome(
    strict.as(user).register({ ...form, verificationNumber, ...more, phoneProof: proofFor(user) }),
  );
}

async function erase({ userId }: Caller) {
  await world.publish(UserErased, { userId });
  await world.settled();
}

test('a number registers one agent, however it is typed and by whatever way it comes', async () => {
  const card = { verificationMethod: 'Voters Card' };
  await holder('10000000001');
  await newAgent({ ...card, verificationNumber: '90F5B1A2C3296543210' });
  for (const typed of ['10000000001', ' 1000 0000 001 ', '100-0000-0001', '\u200e１0000000001'])
    expect(await register(typed)).toBe(TAKEN);
  expect(await register('10000000001', card)).toBe(TAKEN);
  expect(await register('9Of5 bIa2 c329 6543 210', card)).toBe(TAKEN);
  expect(await change(await holder('10000000002'), '10000000001')).toBe(TAKEN);

  const user = await newUser();
  await expect(
    strict.as(operator).enrol({ ...form, verificationNumber: '10000000001', userId: user.userId }),
  ).rejects.toMatchObject({ kind: 'invalid', fields: { verificationNumber: [{ code: TAKEN }] } });
  expect(await strict.as(user).mine()).toBeNull();
  expect(JSON.stringify(await service.db.collection('identities').find().toArray())).not.toContain(
    '10000000001',
  );
});

test('of many who give one number at once, on two replicas, one is registered', async () => {
  const users = await Promise.all(Array.from({ length: 8 }, () => newUser()));
  const outcomes = await Promise.all(
    users.map((user, n) =>
      outcome(
        (n % 2 ? strict : second)
          .as(user)
          .register({ ...form, verificationNumber: '20000000001', phoneProof: proofFor(user) }),
      ),
    ),
  );
  expect(outcomes.sort()).toEqual([...Array(7).fill(TAKEN), 'ok']);
});

test('a suspended agent frees their number neither by changing it nor by being erased', async () => {
  const agent = await holder('30000000001');
  await suspend(agent);
  expect(await register('30000000001')).toBe(TAKEN);
  expect(await change(agent, '30000000002')).toBe('ok');
  expect(await register('30000000001')).toBe(TAKEN);
  await erase(agent);
  expect([await register('30000000001'), await register('30000000002')]).toEqual([TAKEN, TAKEN]);
  expect(await service.db.collection('identities').findOne({ holderIds: agent.userId })).toBeNull();
});

test('a mistyped number is freed when it is corrected, a verified one only when its agent is erased', async () => {
  const agent = await holder('40000000001');
  await change(agent, '40000000002');
  expect(await register('40000000001')).toBe('ok');
  await service.as(operator).verify({ agentId: agent.userId });
  await change(agent, '40000000003');
  expect(await register('40000000002')).toBe(TAKEN);
  expect(await change(agent, '40000000002')).toBe('ok');
  await erase(agent);
  expect(await register('40000000002')).toBe('ok');
});

test('twins from before the rule are found and listed, and go on working', async () => {
  const [first, twin] = [await holder('50000000001'), await holder('50000000001')];
  await service.db.collection('identities').deleteMany();
  await strict.runJob('claim-identities');
  const desk = strict.as(operator);
  const listed = async (search = '') => idsIn(await desk.list({ filter: 'twins', search })).sort();
  expect(await listed()).toEqual([first.userId, twin.userId].sort());
  const { twins, username } = await desk.inspect({ agentId: first.userId });
  expect(twins).toMatchObject([{ id: twin.userId }]);
  expect(await listed(username)).toEqual([first.userId]);
  expect(await desk.attention()).toMatchObject({ twins: 2 });

  expect(await change(twin, '500 0000 0001')).toBe('ok');
  expect(await register('50000000001')).toBe(TAKEN);
  await suspend(twin);
  expect(await desk.attention()).toMatchObject({ twins: 0 });
  await suspend(first);
  world.clock.advance(1);
  await holder('50000000001');
  expect(await desk.attention()).toMatchObject({ twins: 1 });
});
