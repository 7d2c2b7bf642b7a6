import { agentApi } from '@tunlo/contracts/agent/api';
import { AgentChanged } from '@tunlo/contracts/agent/events';
import { UserErased } from '@tunlo/contracts/auth/events';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { newCaller } from '@tunlo/testing/world';
import { addDays, DAY_MS, lagosDay, MINUTE_MS, startOfLagosDay } from '@tunlo/units/time';
import { describe, expect, it } from 'vitest';
import {
  announce,
  form,
  idsIn,
  newAgent,
  newUser,
  operator,
  PHONE,
  proofFor,
  service,
  startAgentService,
  world,
} from './service.fixtures.ts';

startAgentService();

const seller = newCaller();
const snapshotsOf = async (id: string) =>
  (await service.emitted(AgentChanged)).map(({ agent }) => agent).filter((agent) => agent.id === id);

async function everythingStored() {
  const collections = await service.db.listCollections();
  return JSON.stringify(
    await Promise.all(collections.map(({ name }) => service.db.collection(name).find().toArray())),
  );
}

describe('registering', () => {
  it('stores what was typed in its clean form, and the identity number only sealed', async () => {
    const ada = await newAgent({}, 'Ada');
    expect(await service.as(ada).mine()).toMatchObject({
      username: 'Ada',
      state: 'Lagos',
      lga: 'Ikeja',
      streetAddress: '12 Allen Avenue',
      phoneNumber: PHONE,
      email: 'ada@example.com',
      maskedVerificationNumber: '•••••••8901',
      workingHours: { Monday: { open: '08:00', close: '17:00' }, Sunday: { status: 'closed' } },
      rating: { average: 0, count: 0 },
      verified: false,
    });
    expect(await snapshotsOf(ada.userId)).toMatchObject([{ version: 1, buying: true, suspended: false }]);
    expect(await everythingStored()).not.toContain('12345678901');
    expect(JSON.stringify(await service.as(seller).get({ agentId: ada.userId }))).not.toMatch(
      /8901|example\.com/,
    );
  });

  it.each([
    ['streetAddress', { streetAddress: ' ' }, 'agent.fillAll'],
    ['verificationNumber', { verificationNumber: '•••••••8901' }, 'nigeria.ninInvalid'],
    ['lga', { lga: 'Dala' }, 'nigeria.lgaUnknown'],
    ['phoneNumber', { phoneNumber: '091312345678' }, 'nigeria.phoneInvalid'],
    ['location', { location: { lat: 3.3, lng: 6.6 } }, 'agent.locationAbroad'],
    [
      'workingHours.Friday.close',
      { workingHours: { Friday: { status: 'custom' as const, open: '8', close: '08:00' } } },
      'agent.timesEqual',
    ],
  ])('names the problem with %s', async (field, mistake, code) => {
    const attempt = service.as(seller).register({ ...form, ...mistake, phoneProof: proofFor(seller) });
    await expect(attempt).rejects.toMatchObject({ fields: { [field]: [{ code }] } });
  });

  it("refuses another person's proof, another number's and an old one", async () => {
    const user = await newUser();
    const old = proofFor(user);
    world.clock.advance(11 * MINUTE_MS);
    for (const phoneProof of [proofFor(seller), proofFor(user, '+2348031234567'), old, '']) {
      await expect(service.as(user).register({ ...form, phoneProof })).rejects.toMatchObject({
        code: 'agent.phoneNotProved',
      });
    }
    expect(await service.as(user).mine()).toBeNull();
  });

  it('makes one agent of several taps at once, and none of staff', async () => {
    const [user, clerk] = [await newUser(), await newUser('clerk', 'clerk')];
    const register = (caller = user) =>
      service.as(caller).register({ ...form, phoneProof: proofFor(caller) });
    const outcomes = await Promise.allSettled([register(), register(), register()]);
    expect(
      outcomes.map((outcome) => (outcome.status === 'rejected' ? outcome.reason.code : 'ok')).sort(),
    ).toEqual(['agent.alreadyAgent', 'agent.alreadyAgent', 'ok']);
    await expect(register(clerk)).rejects.toMatchObject({ code: 'agent.staffCannotBeAgent' });
  });
});

describe('editing', () => {
  it('needs a proof only for a new phone', async () => {
    const agent = await newAgent();
    const { update } = service.as(agent);
    const newPhone = { ...form, phoneNumber: '08031234567' };
    expect(await update({ ...form, streetAddress: '3 Oba Akran' })).toMatchObject({
      streetAddress: '3 Oba Akran',
    });
    await expect(update(newPhone)).rejects.toMatchObject({
      fields: { confirmationCode: [{ code: 'agent.phoneNotProved' }] },
    });
    expect(await update({ ...newPhone, phoneProof: proofFor(agent, '+2348031234567') })).toMatchObject({
      phoneNumber: '+2348031234567',
    });
    await expect(service.as(seller).update(form)).rejects.toMatchObject({ code: 'agent.notAnAgent' });
  });

  it('keeps verification until the identity changes, and then refuses one made on the old number', async () => {
    const agent = await newAgent();
    const { update } = service.as(agent);
    const { id: agentId, version } = await service.as(operator).verify({ agentId: agent.userId });
    const masked = { ...form, verificationNumber: '•••••••8901' };
    expect([await update(masked), await update(form)]).toMatchObject([
      { verified: true, version },
      { verified: true, version },
    ]);
    await expect(update({ ...masked, verificationMethod: 'Voters Card' })).rejects.toMatchObject({
      code: 'agent.identityNeeded',
    });
    expect(await update({ ...form, verificationNumber: '99999998901' })).toMatchObject({ verified: false });
    await expect(service.as(operator).verify({ agentId, version })).rejects.toMatchObject({
      code: 'agent.changedSinceSeen',
    });
  });

  it("keeps the first state's prices through any moves, until the one that an operator saw is confirmed", async () => {
    const agent = await newAgent();
    const [{ update }, desk, agentId] = [service.as(agent), service.as(operator), agent.userId];
    const inKano = { ...form, state: 'Kano', lga: 'Fagge' };
    await update(inKano);
    expect(await update(form)).not.toHaveProperty('movedFrom');
    await update({ ...form, state: 'Taraba', lga: 'Jalingo' });
    expect(await update(inKano)).toMatchObject({ state: 'Kano', movedFrom: 'Lagos' });
    expect(idsIn(await desk.list({ filter: 'moved' }))).toEqual([agentId]);
    expect((await service.emitted(AgentChanged)).at(-1)?.agent.movedFrom).toBe('Lagos');

    await expect(desk.confirmMove({ agentId, state: 'Taraba' })).rejects.toMatchObject({
      code: 'agent.movedAgain',
    });
    await desk.confirmMove({ agentId, state: 'Kano' });
    expect((await service.emitted(AgentChanged)).at(-1)?.agent).not.toHaveProperty('movedFrom');
    expect(await desk.attention()).toMatchObject({ moved: 0 });
  });

  it('drops the pin when the agent moves to another LGA', async () => {
    const location = { lat: 6.6, lng: 3.35 };
    const { update } = service.as(await newAgent({ location }));
    expect((await update(form)).location).toEqual(location);
    expect((await update({ ...form, lga: 'Epe' })).location).toBeNull();
  });

  it('hides an agent who is not buying today, until tomorrow', async () => {
    const place = { state: 'Yobe', lga: 'Fika' };
    world.clock.set(startOfLagosDay(addDays(lagosDay(world.clock.now()), 1)));
    const agent = await newAgent(place);
    await service.as(agent).setBuying({ buying: false });
    await service.runJob('resume-buying');
    expect(idsIn(await service.as(seller).directory(place))).toEqual([]);
    world.clock.advance(DAY_MS);
    await service.runJob('resume-buying');
    expect(idsIn(await service.as(seller).directory(place))).toEqual([agent.userId]);
    expect((await snapshotsOf(agent.userId)).map(({ buying }) => buying)).toEqual([true, false, true]);
  });
});

describe('the operator', () => {
  it('enrols, looks, suspends and reinstates, each once in the audit log', async () => {
    const { userId: agentId } = await newUser('Bola.Scrap');
    const place = { state: 'Ekiti', lga: 'Oye' };
    const desk = service.as(operator);
    for (const _ of ['once', 'again']) await desk.enrol({ ...form, ...place, userId: agentId });
    expect(await desk.revealIdentity({ agentId })).toEqual({ verificationNumber: '12345678901' });
    for (const _ of ['once', 'again']) await desk.suspend({ agentId, reason: 'Short weights' });
    expect(idsIn(await service.as(seller).directory(place))).toEqual([]);
    expect((await desk.list({ filter: 'suspended' })).items).toMatchObject([
      { id: agentId, name: 'Ọláyẹmí Adéṣínà', takingBins: false },
    ]);
    await desk.reinstate({ agentId });
    expect(idsIn(await service.as(seller).directory(place))).toEqual([agentId]);
    expect((await snapshotsOf(agentId)).map(({ suspended }) => suspended)).toEqual([false, true, false]);
    const log = (await service.emitted(OperatorActed)).filter(({ subject }) => subject.id === agentId);
    expect(log.map(({ action }) => action)).toEqual(
      ['enrolled', 'identityRevealed', 'suspended', 'reinstated'].map((name) => `agent.audit.${name}`),
    );
  });

  it('finds agents by name, by the start of a username or by phone, a page at a time', async () => {
    const [first, second] = [await newAgent({}, 'Zed(1'), await newAgent({}, 'zed(2')];
    const { list } = service.as(operator);
    const page = await list({ search: 'ZED(', limit: 1 });
    expect([...idsIn(page), ...idsIn(await list({ search: 'ZED(', cursor: page.nextCursor }))]).toEqual([
      first.userId,
      second.userId,
    ]);
    expect(idsIn(await list({ search: 'adesina Ola zed(2' }))).toEqual([second.userId]);
    expect(idsIn(await list({ search: 'olayemi bello' }))).toEqual([]);
    expect(idsIn(await list({ search: '0913 123 4567', limit: 500 }))).toContain(first.userId);
    expect(idsIn(await list({ filter: 'unverified', limit: 2 }))).toEqual([second.userId, first.userId]);
  });

  it('is the only one who may oversee agents', async () => {
    const names = [
      'list',
      'inspect',
      'attention',
      'revealIdentity',
      'verify',
      'suspend',
      'reinstate',
      'enrol',
    ] as const;
    for (const caller of [await newAgent(), newCaller('clerk')]) {
      for (const name of names)
        await expect(service.as(caller)[name](undefined as never)).rejects.toMatchObject({
          kind: 'forbidden',
        });
    }
    const open = Object.entries(agentApi).filter(([, { access }]) => access === 'public');
    expect(open.map(([name]) => name)).toEqual(['ussdAgents']);
  });
});

it('erases an agent, and a replay does not bring them back', async () => {
  const agent = await newAgent({ streetAddress: '9 Forgotten Close' }, 'leaving');
  await world.publish(UserErased, { userId: agent.userId });
  await announce(agent, 'leaving', 2);
  await world.settled();
  expect(await service.as(agent).myData()).toEqual({ agent: null, ratingsGiven: [] });
  expect(await everythingStored()).not.toMatch(/Forgotten Close|leaving/);
});
