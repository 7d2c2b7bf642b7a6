import { everyDay } from '@tunlo/contracts/agent/week';
import { everyItem } from '@tunlo/contracts/page';
import { newCaller } from '@tunlo/testing/world';
import { describe, expect, it } from 'vitest';
import { idsIn, newAgent, operator, service, startAgentService } from './service.fixtures.ts';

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
