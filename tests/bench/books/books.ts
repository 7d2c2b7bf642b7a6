import { startInSteps } from '@tunlo/service-kit/teardown';
import { percentile } from '../domain/figures.ts';
import { compare, PEAKS, peaksDuring, type Screens, TIMES } from '../growth/probes.ts';
import type { Reading, Rig } from '../rig.ts';
import { untilRested } from '../usage.ts';
import { type Business, openBusiness } from './business.ts';
import { screensOf } from './screens.ts';

const WARMING_ROUNDS = 30;
/** Of the ledger: each is sold, received, and has two dues booked and paid. */
const ENTRIES_PER_SALE = 6;
const LONG_EXPORTS = ['ledger.csv', 'books.journal'];

type Sizes<T> = { small: T; large: T };
type Timed = { name: string; read(): Promise<void>; samplesMs: number[] };

const timed = (screens: Screens): Timed[] => screens.map(([name, read]) => ({ name, read, samplesMs: [] }));

/** Each screen is read at one size and at once at the other, so both are as warm, and share any disturbance. */
async function timeScreens(businesses: Sizes<Business>, samples: number): Promise<Reading[]> {
  const [small, large] = [timed(await screensOf(businesses.small)), timed(await screensOf(businesses.large))];
  const turns = small.flatMap((screen, at) => [screen, ...large.slice(at, at + 1)]);
  for (let round = -WARMING_ROUNDS; round < samples; round++) {
    for (const { read, samplesMs } of round % 2 === 0 ? turns : turns.toReversed()) {
      const startMs = performance.now();
      await read();
      if (round >= 0) samplesMs.push(performance.now() - startMs);
    }
  }
  const at = (percent: number, screens: Timed[]): Map<string, number> =>
    new Map(screens.map(({ name, samplesMs }) => [`p${percent} of ${name}`, percentile(samplesMs, percent)]));
  return [95, 50].flatMap((percent) => compare(TIMES, at(percent, small), at(percent, large)));
}

/** Both files at once, which is the harder case and the shorter wait. */
async function exportPeaks(business: Business): Promise<Map<string, number>> {
  const request = { cookie: business.operator.cookie, leastLines: business.sales * ENTRIES_PER_SALE };
  const peaks = await Promise.all(
    LONG_EXPORTS.map((file) => peaksDuring(business, { ...request, path: `/reports/${file}` })),
  );
  // The highest of each measure comes last, and is the one kept.
  return new Map(peaks.flatMap((ofFile) => [...ofFile]).sort(([, a], [, b]) => a - b));
}

/** Both sizes cover the same year, since the totals that a report reads grow with its days and not with its trade. */
export async function books({ options: { sales, samples } }: Rig): Promise<Reading[]> {
  console.error(`Trading for a year, to ${sales} sales and to ten times that…`);
  const businesses = await startInSteps(async (defer) => ({
    small: await openBusiness(sales, defer),
    large: await openBusiness(10 * sales, defer),
  }));
  const { small, large } = businesses;
  try {
    await untilRested(large.demo.processes());
    console.error('Reading the screens…');
    const screens = await timeScreens(businesses, samples);
    console.error('Exporting the ledger…');
    return [...screens, ...compare(PEAKS, await exportPeaks(small), await exportPeaks(large))];
  } finally {
    await businesses.stop();
  }
}
