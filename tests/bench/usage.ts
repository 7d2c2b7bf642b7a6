import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;
const GLANCE_MS = 500;
const RESTING_SHARE = 0.08;
const MOST_GLANCES = 600;

export type Pids = Record<string, number>;

function cpuMsOf(pid: number): number {
  const [userTicks, systemTicks] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ')
    .slice(11);
  return (Number(userTicks) + Number(systemTicks)) * TICK_MS;
}

function statusMb(pid: number, field: string): number {
  return (
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
  );
}

/** Resident memory, which counts the pages of Node's own binary that every process shares. */
export function memoryMbOf(pid: number): number {
  return statusMb(pid, 'VmRSS');
}

/** Without those pages, which the system may take back at any time, and so hide a rise. */
export function ownMemoryMbOf(pid: number): number {
  return statusMb(pid, 'RssAnon');
}

/** Answers with a function that gives each process's CPU milliseconds since this call. */
export function meterCpu(pids: Pids): () => [name: string, ms: number][] {
  const starts = Object.entries(pids).map(([name, pid]) => ({ name, pid, ms: cpuMsOf(pid) }));
  return () => starts.map(({ name, pid, ms }) => [name, cpuMsOf(pid) - ms]);
}

/** Waits for the work that a load leaves behind, so that none of it is charged to what runs next. */
export async function untilRested(pids: Pids): Promise<void> {
  for (let glances = 0; glances < MOST_GLANCES; glances++) {
    const used = meterCpu(pids);
    await sleep(GLANCE_MS);
    if (used().every(([, ms]) => ms < RESTING_SHARE * GLANCE_MS)) return;
  }
  throw new Error('The demo was still busy five minutes after its load ended.');
}
