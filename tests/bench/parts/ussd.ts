import { randomUUID } from 'node:crypto';
import { demoUssd } from '@tunlo/contracts/demo';
import { SECOND_MS } from '@tunlo/units/time';
import { newPhone } from '../../support/people.ts';
import { ussdForm } from '../../support/ussd.ts';
import { percentile } from '../domain/figures.ts';
import type { Reading, Rig } from '../rig.ts';
import { newPair, type Pair } from '../trade.ts';
import { check } from '../wire.ts';

const CALLERS = 50;
const WARM_UP_MS = 2 * SECOND_MS;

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

/** Fifty callers who never pause to read, so fifty steps are always under way. */
export async function ussd(rig: Rig): Promise<Reading[]> {
  const pair = await newPair(rig);
  const phones: string[] = [];
  while (phones.length < CALLERS) phones.push(await newCaller(pair));
  await keepCalling(rig, phones, WARM_UP_MS);
  const samplesMs = await keepCalling(rig, phones, rig.options.seconds * SECOND_MS);
  const name = `a step with ${CALLERS} callers`;
  return [
    { measure: `${name}, median`, value: percentile(samplesMs, 50), unit: 'ms' },
    { measure: `${name}, p95`, value: percentile(samplesMs, 95), unit: 'ms', target: { under: 300 } },
    { measure: 'steps timed', value: samplesMs.length, unit: 'steps' },
  ];
}
