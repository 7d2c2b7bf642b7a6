import { setTimeout as sleep } from 'node:timers/promises';
import { lateRise } from '../domain/figures.ts';
import { openScreen } from '../live.ts';
import type { Reading, Rig } from '../rig.ts';
import { makeSale, newPairs, type Pair, untilPaid } from '../trade.ts';
import { ownMemoryMbOf } from '../usage.ts';
import { check } from '../wire.ts';
import { idle } from './idle.ts';

/** Each user's pace. It is well short of flat out, so that a rise in memory is a leak and not a queue. */
const VISIT_EVERY_MS = 3000;
const SAMPLE_EVERY_MS = 500;
const STEADY_MB = 10;

/** Connects, browses, sells, and reads the history and the inbox. */
async function visit({ pool }: Rig, pair: Pair): Promise<string> {
  const { api, cookie } = pair.seller;
  const screen = await openScreen(pool, cookie, 'bin');
  check((await api.catalogue.list.query()).length > 0, 'products');
  check((await api.agents.directory.query({ state: 'Lagos' })).items.length > 0, 'agents');
  const binId = await makeSale(pair);
  await screen.hearsMoreThan(0);
  check((await api.bin.history.query({})).items[0]?.id === binId, 'the sale at the top of the history');
  check((await api.inbox.list.query({})).items, 'an inbox');
  screen.close();
  return binId;
}

export async function soak(rig: Rig): Promise<Reading[]> {
  const pairs = await newPairs(rig, rig.options.users);
  const watched = Object.entries(rig.ownPids()).map(([name, pid]) => ({
    name,
    pid,
    seriesMb: [] as number[],
  }));
  const endMs = performance.now() + rig.options['soak-seconds'] * 1000;

  async function trade(pair: Pair, place: number): Promise<number> {
    const binIds: string[] = [];
    await sleep((place * VISIT_EVERY_MS) / pairs.length);
    while (performance.now() < endMs) {
      const [binId] = await Promise.all([visit(rig, pair), sleep(VISIT_EVERY_MS)]);
      binIds.push(binId);
    }
    await untilPaid(pair, binIds);
    return binIds.length;
  }

  async function watch(): Promise<void> {
    while (performance.now() < endMs) {
      for (const { pid, seriesMb } of watched) seriesMb.push(ownMemoryMbOf(pid));
      await sleep(SAMPLE_EVERY_MS);
    }
  }

  const [counts] = await Promise.all([Promise.all(pairs.map(trade)), watch()]);
  return [
    { measure: 'paid', value: counts.reduce((sum, count) => sum + count, 0), unit: 'sales' },
    ...watched.flatMap(({ name, seriesMb }) => [
      { measure: `peak own memory of ${name}`, value: Math.max(...seriesMb), unit: 'MB' },
      {
        measure: '  last quarter over the third',
        value: lateRise(seriesMb),
        unit: 'MB',
        target: { under: STEADY_MB },
      },
    ]),
    ...(await idle(rig)).map((reading) => ({ ...reading, measure: `idle again, ${reading.measure}` })),
  ];
}
