import { everyDay } from '@tunlo/contracts/agent/week';
import { CollectionChanged } from '@tunlo/contracts/cart/events';
import { everyItem } from '@tunlo/contracts/page';
import { newCaller } from '@tunlo/testing/world';
import { describe, expect, it } from 'vitest';
import {
  form,
  idsIn,
  newAgent,
  operator,
  service,
  sold,
  startAgentService,
  world,
} from './service.fixtures.ts';

startAgentService();

const seller = newCaller();

describe('the directory', () => {
  it('tells Surulere in Lagos from Surulere in Oyo, and never lists oneself', async () => {
    const [lagos, oyo] = [
      await newAgent({ lga: 'Surulere' }),
      await newAgent({ state: 'Oyo', lga: 'Surulere' }),
    ];
    const { directory } = service.as(seller);
    expect(idsIn(await directory({ state: 'Lagos', lga: 'Surulere' }))).toEqual([lagos.userId]);
    expect(idsIn(await directory({ state: 'oyo' }))).toEqual([oyo.userId]);
    expect(idsIn(await service.as(oyo).directory({ state: 'Oyo' }))).toEqual([]);
    await expect(directory({ lga: 'Surulere' })).rejects.toMatchObject({ code: 'agent.stateNeeded' });
  });

  it('lists who would come to an LGA for a weight, until they switch off or leave the state', async () => {
    const agent = await newAgent({ state: 'Kwara', lga: 'Offa' });
    const { setCollects, update } = service.as(agent);
    const comes = async (lga: string, collectGrams: number) =>
      idsIn(await service.as(seller).directory({ state: 'Kwara', lga, collectGrams, orElsewhere: true }));
    const collects = { minimumGrams: 20_000, lgas: ['pategi', 'Patigi LGA'] };
    await expect(setCollects({ collects: { ...collects, lgas: ['Ikeja'] } })).rejects.toMatchObject({
      fields: { lgas: [{ code: 'nigeria.lgaUnknown' }] },
    });
    expect((await setCollects({ collects })).collects?.lgas).toEqual(['Patigi']);
    expect(await comes('Patigi', 20_000)).toEqual([agent.userId]);
    expect([await comes('Patigi', 19_999), await comes('Offa', 20_000)]).toEqual([[], []]);
    await setCollects({ collects: null });
    expect(await comes('Patigi', 20_000)).toEqual([]);
    await setCollects({ collects });
    expect(await update({ ...form, state: 'Kogi', lga: 'Idah' })).not.toHaveProperty('collects');
  });

  it('shows the visits that sellers say an agent missed', async () => {
    const agent = await newAgent({ state: 'Kogi', lga: 'Idah' });
    const { bin } = sold(agent, seller, { pet: 1000 });
    const slot = { date: '2027-01-04', window: 'morning' } as const;
    for (const [status, by] of [
      ['missed', 'seller'],
      ['missed', 'agent'],
      ['cancelled', 'seller'],
    ] as const)
      await world.publish(CollectionChanged, { bin, slot, status, by });
    for (const excuse of [{ early: true }, { acceptedLate: true }])
      await world.publish(CollectionChanged, { bin, slot, status: 'missed', by: 'seller', ...excuse });
    await world.settled();
    expect((await service.as(seller).get({ agentId: agent.userId })).trackRecord.missedVisits).toBe(1);
  });

  it("puts the nearest first, and says when a distance is from an LGA's centre", async () => {
    const near = { lat: 12, lng: 8.5 };
    const far = await newAgent({ state: 'Kano', lga: 'Wudil' });
    const close = await newAgent({ state: 'Kano', lga: 'Dala', location: { lat: 12.01, lng: 8.5 } });
    expect((await service.as(seller).directory({ state: 'Kano', near })).items).toMatchObject([
      { id: close.userId, distance: { metres: 1112, approximate: false } },
      { id: far.userId, distance: { approximate: true } },
    ]);
  });

  it('pages through agents at one spot, each once, here and as the nearest elsewhere', async () => {
    const place = { state: 'Borno', lga: 'Maiduguri' };
    const ids = (await Promise.all([1, 2, 3, 4, 5].map(() => newAgent(place))))
      .map(({ userId }) => userId)
      .sort();
    const { directory } = service.as(seller);
    const nextDoor = { state: 'Borno', lga: 'Jere', orElsewhere: true };
    for (const search of [place, { state: 'Borno' }, { lga: 'maiduguri' }, nextDoor]) {
      const seen: string[] = [];
      for await (const { id } of everyItem((cursor) => directory({ ...search, cursor, limit: 2 })))
        seen.push(id);
      expect(seen.slice(0, 5).sort()).toEqual(ids);
      expect(new Set(seen).size).toBe(seen.length);
    }
    expect(await directory(nextDoor)).toMatchObject({ elsewhere: true });
    expect(await directory({ ...nextDoor, orElsewhere: false })).toMatchObject({
      items: [],
      elsewhere: false,
    });
    await expect(directory({ ...place, cursor: 'far' })).rejects.toMatchObject({
      code: 'agent.cursorInvalid',
    });
  });

  it('filters by open now and by verified', async () => {
    const place = { state: 'Edo', lga: 'Oredo' };
    const open = await newAgent({ ...place, workingHours: everyDay(() => ({ status: '24hours' as const })) });
    const shut = await newAgent({ ...place, workingHours: { Monday: { status: 'closed' } } });
    await service.as(operator).verify({ agentId: shut.userId });
    const { directory } = service.as(seller);
    expect((await directory({ ...place, openNow: true })).items).toMatchObject([
      { id: open.userId, openNow: true },
    ]);
    expect((await directory({ ...place, verifiedOnly: true })).items).toMatchObject([
      { id: shut.userId, openNow: false },
    ]);
    expect(await service.as(open).setBuying({ buying: false })).toMatchObject({ openNow: false });
  });
});
