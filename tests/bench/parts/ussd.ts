import { randomUUID } from 'node:crypto';
import { demoUssd } from '@tunlo/contracts/demo';
import { ussdForm } from '../../support/ussd.ts';
import { percentile } from '../domain/figures.ts';
import type { Reading, Rig } from '../rig.ts';
import { newPairs, type Pair } from '../trade.ts';
import { meterCpu, untilRested } from '../usage.ts';
import { check } from '../wire.ts';

const CALLERS = 50;
/** For each caller in a round. Both rounds' weighings must stay within an agent's 120 an hour. */
const YESES = 25;
/** A process that spends less on a step has no part in it. */
const LEAST_CPU_MS = 0.05;

/** A call's steps, with what each must answer. */
type Steps = [text: string, expected: RegExp][];
type Call = { phone: string; steps: Steps };

const PRICES: Steps = [
  ['', /^CON Tunlo/],
  ['1', /^CON (Price|Your state)/],
];
const AGENTS: Steps = [
  ['', /^CON Tunlo/],
  ['2', /^CON Your state/],
  ['2*25', /^CON Your LGA/],
  ['2*25*Ikeja', /^CON Agents in Ikeja/],
];
const SALE: Steps = [
  ['', /^CON Tunlo/],
  ['3', /^CON My sale\n.* 2 kg.*\n1 Sell/],
  ['3*1', /^END You accepted/],
];
const PAYMENTS: Steps = [
  ['', /^CON Tunlo/],
  ['4', /^CON My payments\n1 .* Cash/],
];

let walkIns = 0;

async function weighWalkIn({ agent, products }: Pair): Promise<{ phone: string; binId: string }> {
  const phone = `0805${2_000_000 + walkIns++}`;
  const weighed = products.slice(0, 1).map(({ id }) => ({ productId: id, weightGrams: 2000 }));
  const { id: binId } = await agent.api.walkIn.weigh.mutate({ phone, weighed, commandId: randomUUID() });
  return { phone, binId };
}

/** One caller's calls for a round. Each yes is to a weighing of its own, and a regular makes the other calls. */
async function planCalls(pair: Pair, caller: number): Promise<Call[]> {
  const regular = await weighWalkIn(pair);
  await pair.agent.api.walkIn.sell.mutate({ binId: regular.binId, code: null });
  const calls: Call[] = [];
  for (let turn = 0; turn < YESES; turn++) {
    calls.push(...[PRICES, AGENTS, PAYMENTS].map((steps: Steps): Call => ({ phone: regular.phone, steps })), {
      phone: (await weighWalkIn(pair)).phone,
      steps: SALE,
    });
  }
  // Callers start at different places in the menu.
  return [...calls.slice(caller % 4), ...calls.slice(0, caller % 4)];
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

/** It stops when the first caller has finished, so that every step is timed with all of them on the line. */
async function keepCalling(rig: Rig, plans: readonly Call[][]): Promise<number[]> {
  const samplesMs: number[] = [];
  let isOver = false;
  async function oneCaller(calls: Call[]): Promise<void> {
    for (const { phone, steps } of calls) {
      const sessionId = randomUUID();
      for (const [text, expected] of steps) {
        if (isOver) return;
        samplesMs.push(await timeStep(rig, ussdForm(phone, sessionId, text), expected));
      }
    }
    isOver = true;
  }
  await Promise.all(plans.map(oneCaller));
  return samplesMs;
}

async function playRound(rig: Rig, pairs: readonly Pair[], state: 'cold' | 'warm'): Promise<Reading[]> {
  const plans = await Promise.all(pairs.map(planCalls));
  await untilRested(rig.demo.processes());
  const used = meterCpu({ ...rig.demo.processes(), generator: process.pid });
  const samplesMs = await keepCalling(rig, plans);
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

/** Fifty callers who never pause to read, so fifty steps are always under way. */
export async function ussd(rig: Rig): Promise<Reading[]> {
  const pairs = await newPairs(rig, CALLERS);
  return [...(await playRound(rig, pairs, 'cold')), ...(await playRound(rig, pairs, 'warm'))];
}
