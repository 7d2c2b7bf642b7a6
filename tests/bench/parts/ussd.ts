import { randomUUID } from 'node:crypto';
import { demoUssd } from '@tunlo/contracts/demo';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { MINUTE_MS } from '@tunlo/units/time';
import { newRegistration } from '../../support/people.ts';
import { sandboxClient } from '../../support/sandbox-client.ts';
import { ussdForm } from '../../support/ussd.ts';
import { percentile } from '../domain/figures.ts';
import type { Reading, Rig } from '../rig.ts';
import { newPairs, type Pair, validatedBin } from '../trade.ts';
import { meterCpu, untilRested } from '../usage.ts';
import { check } from '../wire.ts';

const CALLERS = 50;
/** Each caller's walk-ins in a round. They share an agent, whose SMS codes are capped at 40 an hour. */
const WALK_INS = 25;
/** A process that spends less on a step has no part in it. */
const LEAST_CPU_MS = 0.05;

/** A call's steps, with what each must answer. */
type Steps = [text: string, expected: RegExp][];
type Call = { phone: string; steps: Steps };

const PRICES: Steps = [
  ['', /^CON Tunlo/],
  ['1', /^CON Your state/],
  ['1*1', /^CON Price.*\n.*NGN/],
];
const AGENTS: Steps = [
  ['', /^CON Tunlo/],
  ['2', /^CON Your state/],
  ['2*25', /^CON Your LGA/],
  ['2*25*Ikeja', /^CON Agents in Ikeja/],
];
const WALK_INS_YES: Steps = [
  ['', /^CON Tunlo/],
  ['3', /^CON My sale\n.* 2 kg.*\n1 Sell/],
  ['3*1', /^END You accepted/],
];
const SELLERS_YES: Steps = [
  ['', /^CON Tunlo/],
  ['3', /^CON My sale\n.* 6 kg.*\n1 Sell, pay/],
  ['3*1', /^END Sold\. .* goes to/],
];
const PAYMENTS: Steps = [
  ['', /^CON Tunlo/],
  ['4', /^CON My payments\n1 .* Cash/],
];

let phones = 0;

/** Random numbers would collide among so many. */
const nextPhone = (): string => `0805${2_000_000 + phones++}`;

async function weighWalkIn({ agent, products }: Pair): Promise<{ phone: string; binId: string }> {
  const phone = nextPhone();
  const weighed = products.slice(0, 1).map(({ id }) => ({ productId: id, weightGrams: 2000 }));
  const { id: binId } = await agent.api.walkIn.weigh.mutate({ phone, weighed, commandId: randomUUID() });
  return { phone, binId };
}

/** Has the seller prove a phone, and their agent validate a bin. */
async function readySeller({ demo }: Rig, pair: Pair): Promise<string> {
  const [phone, { account }] = [nextPhone(), pair.seller.api];
  await account.sendPhoneCode.mutate({ phone, password: newRegistration().password });
  const texted = async (): Promise<string | null> =>
    (await sandboxClient(demo.url).messages(phone))[0]?.text.match(/\b\d{6}\b/)?.[0] ?? null;
  const code = await waitBriefly(texted, MINUTE_MS);
  check(code, 'a code by SMS');
  await account.provePhone.mutate({ phone, code });
  await validatedBin(pair);
  return phone;
}

/** One caller's calls for a round. Each yes is to goods of its own, and a regular walk-in makes the other calls. */
async function planCalls(rig: Rig, pair: Pair, caller: number): Promise<Call[]> {
  const regular = await weighWalkIn(pair);
  await pair.agent.api.walkIn.sell.mutate({ binId: regular.binId, code: null });
  const calls: Call[] = [];
  for (let turn = 0; turn < WALK_INS; turn++) {
    calls.push(...[PRICES, AGENTS, PAYMENTS].map((steps: Steps): Call => ({ phone: regular.phone, steps })), {
      phone: (await weighWalkIn(pair)).phone,
      steps: WALK_INS_YES,
    });
  }
  calls.push({ phone: await readySeller(rig, pair), steps: SELLERS_YES });
  // Each starts at another place, which spreads the kinds of call, and the sales, over the round.
  const start = Math.floor((caller / CALLERS) * calls.length);
  return [...calls.slice(start), ...calls.slice(0, start)];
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

async function playRound(rig: Rig, state: 'cold' | 'warm'): Promise<Reading[]> {
  const plans: Call[][] = [];
  for (const pair of await newPairs(rig, CALLERS)) plans.push(await planCalls(rig, pair, plans.length));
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
  return [...(await playRound(rig, 'cold')), ...(await playRound(rig, 'warm'))];
}
