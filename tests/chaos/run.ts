import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '@tunlo/units/money';
import { SECOND_MS } from '@tunlo/units/time';
import type { Evidence } from './checks/evidence.ts';
import { broken, judge, type Verdict } from './checks/judge.ts';
import { inflict } from './faults/inflict.ts';
import { canStrike, type Fault, planRounds, type Round } from './faults/plan.ts';
import { newJournal } from './journal.ts';
import { seededRandom } from './random.ts';
import { backlogOf, gatherEvidence, type Sources } from './readings/gather.ts';
import { queues } from './readings/stores.ts';
import type { Stage } from './stage.ts';
import { until } from './until.ts';
import { type CastSize, gatherCast } from './workload/cast.ts';
import { workAtDepot } from './workload/depot.ts';
import { disputesOf } from './workload/disputes.ts';
import { type Errands, errandsOf } from './workload/errands.ts';
import { startTrade, type Trade } from './workload/trade.ts';

export type RunOptions = CastSize & {
  seed: number;
  sales: number;
  faults: readonly Fault[];
  onStrike?(fault: Fault, salesMade: number): void;
};

export type Examination = { verdicts: Verdict[]; evidence: Evidence };

/** Takes the rounds in order, but passes over one whose fault must wait for another to end. */
async function strikeAll(
  sources: Sources,
  trade: Trade,
  errands: readonly Errands['run'][],
  options: RunOptions,
): Promise<void> {
  const { stage, journal } = sources;
  const rounds = new Set(planRounds(options.seed, options.faults, options.sales));
  const underWay = new Set<Round>();
  const started: Promise<void>[] = [];
  const random = seededRandom(options.seed, 'errands');
  const atDepot = seededRandom(options.seed, 'depot');
  const nextRound = (): Round | undefined => {
    const faults = [...underWay].map(({ fault }) => fault);
    return [...rounds].find(({ fault }) => canStrike(fault, faults));
  };
  let allowed = 0;

  while (rounds.size > 0) {
    await until(() => nextRound() !== undefined, stage.stop);
    const round = nextRound() as Round;
    rounds.delete(round);
    trade.allow(round.sales);
    started.push(workAtDepot(sources, sources.cast.depot, atDepot));
    started.push(...errands.map((run) => run(random)));
    await until(() => trade.finished() >= allowed + round.strikeAfter, stage.stop);
    allowed += round.sales;

    options.onStrike?.(round.fault, journal.sales.length);
    underWay.add(round);
    const striking = inflict(stage, round.fault, journal);
    started.push(striking.then(() => void underWay.delete(round), stage.fail));
  }
  await Promise.all(started);
  stage.stop.throwIfAborted();
}

/** Trades through every fault, and ends once the last load is received and the last fault is over. */
export async function runChaos(stage: Stage, options: RunOptions): Promise<Sources> {
  const context = { stage, journal: newJournal() };
  const cast = await gatherCast(context, options);
  const errands = errandsOf(context, cast);
  const dispute = await disputesOf(context, cast, errands.proofs);
  const sources = { ...context, cast, proofs: errands.proofs, queueNames: Object.keys(await queues(stage)) };
  await until(async () => (await backlogOf(sources)).length === 0, stage.stop);

  const trade = startTrade(context, cast, options);
  await Promise.all([trade.done, strikeAll(sources, trade, [errands.run, dispute], options)]);
  return sources;
}

/** Waits for Tunlo to put everything right by itself, for as long as its backlog keeps shrinking. It only reads. */
export async function examine(sources: Sources, patienceMs: number): Promise<Examination> {
  const { stage, journal } = sources;
  let best = { waiting: Number.POSITIVE_INFINITY, atMs: Date.now() };
  const isLate = (): boolean => Date.now() >= best.atMs + patienceMs;

  async function isDrained(): Promise<boolean> {
    const waiting = sumOf(await backlogOf(sources), ({ events }) => events ?? 1);
    if (waiting < best.waiting) best = { waiting, atMs: Date.now() };
    return waiting === 0;
  }

  for (;;) {
    await until(async () => isLate() || (await isDrained()), stage.stop, SECOND_MS / 2);
    const evidence = await gatherEvidence(sources);
    const verdicts = judge(journal, evidence);
    // No waiting can take back a wrong answer.
    const mayMend = broken(verdicts).some(({ claim }) => claim !== 'answers');
    if (!mayMend || isLate()) return { verdicts, evidence };
    await sleep(SECOND_MS, undefined, { signal: stage.stop });
  }
}
