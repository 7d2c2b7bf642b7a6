import { messageOf } from '@tunlo/local-servers/message-of';
import { SECOND_MS } from '@tunlo/units/time';
import { chooseFaults, type Fault, nameOf, onlyFaults } from './faults/plan.ts';
import { type Options, readOptions } from './options.ts';
import { type ReplicaSet, startReplicaSet } from './replica-set.ts';
import { inWords, type Report, reportOf } from './report.ts';
import { examine, runChaos } from './run.ts';
import { openStage, type Stage } from './stage.ts';

/** Second replicas, to race the first and to take over its leases. */
const SCALE = { cart: 2, settlement: 2, notification: 2 };
const CAST = { sellers: 20, agents: 5 };

const secondsSince = (startMs: number): number => Math.round((performance.now() - startMs) / SECOND_MS);

function interruption(limitSeconds: number): AbortSignal {
  const interrupted = new AbortController();
  const because = (reason: string) => (): void => interrupted.abort(new Error(reason));
  setTimeout(
    because(`The run was not over within its --limit of ${limitSeconds} s.`),
    limitSeconds * SECOND_MS,
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, because('The run was interrupted.'));
  return interrupted.signal;
}

async function runAndExamine(
  stage: Stage,
  { seed, sales, faults: count, only, settle }: Options,
): Promise<Report> {
  const processes = Object.keys(stage.demo.processes());
  const faults = only ? onlyFaults(only, count, processes) : chooseFaults(seed, count, processes);
  const struck: string[] = [];
  const startMs = performance.now();
  function onStrike(fault: Fault, salesMade: number): void {
    struck.push(nameOf(fault));
    console.error(`${secondsSince(startMs)} s, ${salesMade} sales: ${nameOf(fault)}`);
  }

  const sources = await runChaos(stage, { ...CAST, seed, sales, faults, onStrike });
  const tradingSeconds = secondsSince(startMs);
  console.error(`${tradingSeconds} s: checking`);
  const examination = await examine(sources, settle * SECOND_MS);
  const seconds = { tradingSeconds, settlingSeconds: secondsSince(startMs) - tradingSeconds };
  const course = { seed, struck, runnerOutput: stage.demo.output(), ...seconds };
  return reportOf(sources.journal, examination, course);
}

/** Progress goes to stderr. Stdout gets the table, and then the same as one line of JSON. */
async function runOn(replicaSet: ReplicaSet | undefined, options: Options): Promise<boolean> {
  console.error('Starting a demo');
  const stage = await openStage(SCALE, interruption(options.limit), replicaSet);
  let passed = false;
  try {
    const report = await runAndExamine(stage, options);
    console.info(`\n${inWords(report)}\n\n${JSON.stringify(report)}`);
    passed = report.passed;
  } catch (error) {
    throw stage.stop.aborted ? stage.stop.reason : error;
  } finally {
    await stage.close();
    if (passed && !options.keep) await stage.demo.remove();
    else console.error(`The demo's data and logs are in ${stage.demo.dataFolder}`);
  }
  return passed;
}

async function main(options: Options): Promise<boolean> {
  if (options.nodes === '1') return runOn(undefined, options);
  console.error('Starting three MongoDB nodes');
  const replicaSet = await startReplicaSet();
  let passed = false;
  try {
    passed = await runOn(replicaSet, options);
    return passed;
  } finally {
    await replicaSet.stop();
    if (passed && !options.keep) await replicaSet.remove();
    else console.error(`MongoDB's data and logs are in ${replicaSet.folder}`);
  }
}

try {
  process.exit((await main(readOptions(process.argv.slice(2)))) ? 0 : 1);
} catch (error) {
  console.error(messageOf(error));
  process.exit(2);
}
