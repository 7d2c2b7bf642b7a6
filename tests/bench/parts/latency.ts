import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../domain/figures.ts';
import { openScreen, type Screen, whenShown } from '../live.ts';
import type { Reading, Rig } from '../rig.ts';
import { newPair, type Pair, sell, validatedBin } from '../trade.ts';

/** A seller looks at the validated bin before selling it. */
const LOOK_MS = 50;

type Timing = { updateMs: number; paidMs: number };

async function timeSale(pair: Pair, sellers: Screen, agents: Screen): Promise<Timing> {
  const bin = await validatedBin(pair);
  const which = { binId: bin.id };
  await sleep(LOOK_MS);
  const startMs = performance.now();
  const [updatedAtMs, paidAtMs] = await Promise.all([
    whenShown(agents, async () => (await pair.agent.api.buying.get.query(which)).status === 'sold'),
    whenShown(sellers, async () => (await pair.seller.api.bin.get.query(which)).sale?.sellerPaid === true),
    sell(pair, bin),
  ]);
  return { updateMs: updatedAtMs - startMs, paidMs: paidAtMs - startMs };
}

function spread(name: string, samplesMs: number[], under: number): Reading[] {
  return [
    { measure: `${name}, median`, value: percentile(samplesMs, 50), unit: 'ms' },
    { measure: `${name}, p95`, value: percentile(samplesMs, 95), unit: 'ms', target: { under } },
  ];
}

/** One sale at a time, from the tap on SELL until a screen has heard of it and has read the change. */
export async function latency(rig: Rig): Promise<Reading[]> {
  const pair = await newPair(rig);
  const timings: Timing[] = [];
  while (timings.length < rig.options.samples) {
    // Opened for each sale, since the BFF ends a subscription after ten minutes.
    const sellers = await openScreen(rig.pool, pair.seller.cookie, 'bin');
    const agents = await openScreen(rig.pool, pair.agent.cookie, 'bin');
    timings.push(await timeSale(pair, sellers, agents));
    for (const screen of [sellers, agents]) screen.close();
  }
  return [
    ...spread(
      "SELL to the agent's screen",
      timings.map(({ updateMs }) => updateMs),
      200,
    ),
    ...spread(
      'SELL to Paid',
      timings.map(({ paidMs }) => paidMs),
      1000,
    ),
  ];
}
