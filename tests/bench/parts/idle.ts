import { setTimeout as sleep } from 'node:timers/promises';
import type { Reading, Rig } from '../rig.ts';
import { memoryMbOf, meterCpu, untilRested } from '../usage.ts';

/** V8 gives back what earlier work left behind in a few full collections. It starts them within two minutes or so. */
const SETTLE_MS = 150_000;

export async function idle(rig: Rig): Promise<Reading[]> {
  const pids = rig.ownPids();
  const watchedMs = rig.options['idle-seconds'] * 1000;
  await untilRested(pids);
  await sleep(SETTLE_MS);
  const used = meterCpu(pids);
  await sleep(watchedMs);
  return [
    ...Object.entries(pids).map(([name, pid]) => ({
      measure: `memory of ${name}`,
      value: memoryMbOf(pid),
      unit: 'MB',
      target: { under: 130 },
    })),
    ...used().map(([name, ms]) => ({
      measure: `CPU of ${name}`,
      value: (100 * ms) / watchedMs,
      unit: '% of a core',
      target: { under: 1 },
    })),
  ];
}
