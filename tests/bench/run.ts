import { writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import { CHECKOUT } from '../browser/support/stack.ts';
import { books } from './books/books.ts';
import { buildCommit } from './checkout.ts';
import { type Figure, isMet, tableOf } from './domain/figures.ts';
import { compare, reportProbe, screensProbe } from './growth/probes.ts';
import { scans } from './growth/scans.ts';
import { screensOf } from './growth/screens.ts';
import { openStock } from './growth/stock.ts';
import type { Options, PartName } from './options.ts';
import { connections } from './parts/connections.ts';
import { idle } from './parts/idle.ts';
import { latency } from './parts/latency.ts';
import { loads } from './parts/loads.ts';
import { payouts } from './parts/payouts.ts';
import { soak } from './parts/soak.ts';
import { ussd } from './parts/ussd.ts';
import { type Reading, type Rig, startRig } from './rig.ts';
import { untilRested } from './usage.ts';

/** The baseline runs the commit that `--against` names. */
type Rigs = { rig: Rig; baseline?: Rig };

type Keep = (part: PartName, readings: Reading[]) => void;

const simpleParts: Partial<Record<PartName, (rig: Rig, baseline?: Rig) => Promise<Reading[]>>> = {
  idle,
  latency,
  ussd,
  loads,
  connections,
  soak,
  payouts,
  books,
};

const progress = (doing: string): void => console.error(`${doing}…`);

/** The parts that need a large marketplace share one, since filling it takes most of their time. */
async function runAtSize(rig: Rig, keep: Keep): Promise<void> {
  const { parts, sales } = rig.options;
  const stock = await openStock(rig);
  const probes = (
    [
      ['growth', screensProbe(rig, () => screensOf(stock))],
      ['report', reportProbe(rig, stock)],
    ] as const
  ).filter(([part]) => parts.includes(part));

  async function takeAt(size: number): Promise<Map<string, number>[]> {
    progress(`Growing to ${size} sales`);
    await stock.growTo(size);
    progress('Reading them');
    const taken: Map<string, number>[] = [];
    for (const [, probe] of probes) taken.push(await probe.take(size));
    return taken;
  }

  const small = await takeAt(sales);
  const large = probes.length > 0 ? await takeAt(10 * sales) : [];
  for (const [at, [part, probe]] of probes.entries())
    keep(part, compare(probe, small[at] ?? new Map(), large[at] ?? new Map()));
  if (parts.includes('scans')) keep('scans', await scans(rig, stock));
}

async function runParts({ rig, baseline }: Rigs, keep: Keep): Promise<void> {
  for (const name of rig.options.parts) {
    const part = simpleParts[name];
    if (!part) return runAtSize(rig, keep);
    progress(`Measuring ${name}`);
    await untilRested(rig.demo.processes());
    keep(name, await part(rig, baseline));
  }
}

async function print({ options, mongodbVersion }: Rig, figures: Figure[]): Promise<void> {
  const memoryGb = Math.round(totalmem() / 2 ** 30);
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memoryGb} GB, Node ${process.versions.node}, MongoDB ${mongodbVersion}`;
  const json = JSON.stringify({
    machine,
    options,
    figures: figures.map((figure) => ({ ...figure, met: isMet(figure) })),
  });
  console.info(`\n${machine}\n\n${tableOf(figures)}\n`);
  if (options.json) await writeFile(options.json, `${json}\n`);
  else console.info(json);
}

async function startRigs(options: Options, defer: Defer): Promise<Rigs> {
  const other = options.against === undefined ? undefined : buildCommit(options.against);
  progress('Starting a demo');
  const rig = await startRig(options, CHECKOUT, process.env.PORT);
  defer(rig.stop);
  if (!other) return { rig };
  progress(`Starting a demo of ${options.against}`);
  const baseline = await startRig(options, other);
  defer(baseline.stop);
  return { rig, baseline };
}

/** A missed target is a figure like any other. Only a wrong reply fails the run, after what was measured is printed. */
export async function run(options: Options): Promise<void> {
  if (process.platform !== 'linux')
    throw new Error("The bench reads each process's use from /proc, so it needs Linux.");
  const rigs = await startInSteps((defer) => startRigs(options, defer));
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => rigs.stop().finally(() => process.exit(1)));
  const figures: Figure[] = [];
  try {
    await runParts(rigs, (part, readings) =>
      figures.push(...readings.map((reading) => ({ part, ...reading }))),
    );
  } finally {
    await print(rigs.rig, figures).finally(rigs.stop);
  }
}
