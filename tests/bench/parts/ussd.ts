import { randomUUID } from 'node:crypto';
import { demoUssd } from '@tunlo/contracts/demo';
import { MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import { newPhone } from '../../support/people.ts';
import { ussdForm } from '../../support/ussd.ts';
import { percentile } from '../domain/figures.ts';
import type { Reading, Rig } from '../rig.ts';
import { newPair, type Pair } from '../trade.ts';
import { meterCpu } from '../usage.ts';
import { check } from '../wire.ts';

const CALLERS = 50;
/** How long a process takes, under load, to reach full speed. */
const WARM_UP_MS = MINUTE_MS;
/** A process that spends less on a step has no part in it. */
const LEAST_CPU_MS = 0.05;

/** Each call is its steps, with what each must answer. The first yes is written, and the rest find it there. */
const CALLS: [text: string, expected: RegExp][][] = [
  [
    ['', /^CON Tunlo/],
    ['1', /^CON (Price|Your state)/],
  ],
  [
    ['', /^CON Tunlo/],
    ['2', /^CON Your state/],
    ['2*25', /^CON Your LGA/],
    ['2*25*Ikeja', /^CON Agents in Ikeja/],
  ],
  [
    ['', /^CON Tunlo/],
    ['3', /^CON My sale\n.* 2 kg/],
    ['3*1', /^END You accepted|You said yes/],
  ],
  [
    ['', /^CON Tunlo/],
    ['4', /^CON My payments\n1 .* Cash/],
  ],
];

/** A walk-in with one sale behind them, and goods on the scale. */
async function newCaller({ agent, products }: Pair): Promise<string> {
  const phone = newPhone();
  const weighed = products.slice(0, 1).map(({ id }) => ({ productId: id, weightGrams: 2000 }));
  const { walkIn } = agent.api;
  const { id: binId } = await walkIn.weigh.mutate({ phone, weighed, commandId: randomUUID() });
  await walkIn.sell.mutate({ binId, code: null });
  await walkIn.weigh.mutate({ phone, weighed, commandId: randomUUID() });
  return phone;
}

async function timeStep({ pool }: Rig, form: URLSearchParams, expected: RegExp): Promise<number> {
  const startMs = performance.now();
  const { body } = await pool.request({
    method: 'POST',
    path: `/ussd/${demoUssd.secret}`,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: String(form),
  });
  const screen = await body.text();
  check(expected.test(screen), `${expected}, and not "${screen}"`);
  return performance.now() - startMs;
}

async function keepCalling(rig: Rig, phones: readonly string[], forMs: number): Promise<number[]> {
  const endMs = performance.now() + forMs;
  const samplesMs: number[] = [];
  async function oneCaller(phone: string, first: number): Promise<void> {
    for (let turn = first; performance.now() < endMs; turn++) {
      const sessionId = randomUUID();
      for (const [text, expected] of CALLS[turn % CALLS.length] ?? [])
        samplesMs.push(await timeStep(rig, ussdForm(phone, sessionId, text), expected));
    }
  }
  await Promise.all(phones.map(oneCaller));
  return samplesMs;
}

async function playRound(rig: Rig, phones: readonly string[], state: 'cold' | 'warm'): Promise<Reading[]> {
  const used = meterCpu({ ...rig.demo.processes(), generator: process.pid });
  const samplesMs = await keepCalling(rig, phones, rig.options.seconds * SECOND_MS);
  const name = `a step with ${CALLERS} callers, ${state}`;
  const cpu = used()
    .map(
      ([owner, ms]): Reading => ({
        measure: `${name}, CPU of ${owner}`,
        value: ms / samplesMs.length,
        unit: 'ms',
      }),
    )
    .filter(({ value }: Reading): boolean => value >= LEAST_CPU_MS);
  return [
    { measure: `${name}, median`, value: percentile(samplesMs, 50), unit: 'ms' },
    { measure: `${name}, p95`, value: percentile(samplesMs, 95), unit: 'ms', target: { under: 300 } },
    { measure: `${name}, timed`, value: samplesMs.length, unit: 'steps' },
    ...cpu,
  ];
}

/** Fifty callers who never pause to read, so fifty steps are always under way. The cold round is part of the warm-up. */
export async function ussd(rig: Rig): Promise<Reading[]> {
  const pair = await newPair(rig);
  const phones: string[] = [];
  while (phones.length < CALLERS) phones.push(await newCaller(pair));
  const warmAtMs = performance.now() + WARM_UP_MS;
  const cold = await playRound(rig, phones, 'cold');
  await keepCalling(rig, phones, warmAtMs - performance.now());
  return [...cold, ...(await playRound(rig, phones, 'warm'))];
}
