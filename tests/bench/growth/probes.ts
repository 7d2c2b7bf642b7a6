import { growthPercent, percentile } from '../domain/figures.ts';
import type { Reading, Rig } from '../rig.ts';
import { memoryMbOf } from '../usage.ts';
import { check } from '../wire.ts';
import type { Stock } from './stock.ts';

const WARMING_ROUNDS = 30;
const NEWLINE = 0x0a;

export const TIMES = { unit: 'ms', underPercent: 50 };
export const PEAKS = { unit: 'MB', underPercent: 25 };

/** Something that is measured at one size and at ten times that, and may grow by less than `underPercent`. */
export type Probe = { unit: string; underPercent: number; take(sales: number): Promise<Map<string, number>> };

export type Screens = [name: string, read: () => Promise<void>][];

/** The screens take turns, so that a passing disturbance is shared among them. */
export function screensProbe({ options }: Rig, reads: () => Screens): Probe {
  async function take(): Promise<Map<string, number>> {
    const screens = reads().map(([name, read]) => ({ name, read, samplesMs: [] as number[] }));
    for (let round = -WARMING_ROUNDS; round < options.samples; round++) {
      for (const { read, samplesMs } of screens) {
        const startMs = performance.now();
        await read();
        if (round >= 0) samplesMs.push(performance.now() - startMs);
      }
    }
    return new Map(screens.map(({ name, samplesMs }) => [`p95 of ${name}`, percentile(samplesMs, 95)]));
  }
  return { ...TIMES, take };
}

/** Downloads a file of more than `leastLines`, and watches the two processes that it passes through. */
export async function peaksDuring(
  { demo, pool }: Pick<Rig, 'demo' | 'pool'>,
  { path, cookie, leastLines }: { path: string; cookie: string; leastLines: number },
): Promise<Map<string, number>> {
  const watched = Object.entries(demo.processes()).filter(
    ([name]) => name === 'bff' || name === 'settlement',
  );
  const peaksMb = new Map<string, number>();
  const { statusCode, body } = await pool.request({ method: 'GET', path, headers: { cookie } });
  let lines = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    lines += chunk.filter((byte) => byte === NEWLINE).length;
    for (const [name, pid] of watched) {
      const measure = `peak memory of ${name}`;
      peaksMb.set(measure, Math.max(peaksMb.get(measure) ?? 0, memoryMbOf(pid)));
    }
  }
  check(statusCode === 200 && lines > leastLines, `more than ${leastLines} lines in ${path}`);
  return peaksMb;
}

/** Downloads every sale as CSV. */
export function reportProbe(rig: Rig, { operator: { cookie } }: Stock): Probe {
  return {
    ...PEAKS,
    take: (sales) => peaksDuring(rig, { path: '/reports/sales.csv', cookie, leastLines: sales }),
  };
}

export function compare(
  { unit, underPercent }: Omit<Probe, 'take'>,
  small: Map<string, number>,
  large: Map<string, number>,
): Reading[] {
  return [...small].map(([name, before]) => {
    const after = large.get(name) ?? Number.NaN;
    const measure = `${name}, from ${before.toFixed(1)} to ${after.toFixed(1)} ${unit}`;
    return { measure, value: growthPercent(before, after), unit: '% more', target: { under: underPercent } };
  });
}
