import type { Product } from '@tunlo/contracts/catalogue/product';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import { comparisonOf, type Round, type Run, readingsOf } from '../domain/rounds.ts';
import { type Floor, startFloor } from '../floor/client.ts';
import { FLOOR_PRODUCTS } from '../floor/server.ts';
import type { Options } from '../options.ts';
import type { Reading, Rig } from '../rig.ts';
import { makeSale, newPairs, type Pair, setLine, untilPaid } from '../trade.ts';
import { meterCpu, type Pids, untilRested } from '../usage.ts';
import { check, dataOf, postCall } from '../wire.ts';

type Side = {
  act(pair: Pair, turn: number): Promise<unknown>;
  /** What must also have happened before a user's acts count. */
  finish?(pair: Pair): Promise<void>;
};

type Load = { name: string; floor: Side; tunlo: Side };

/** One stack, with its own users and its own floor. */
type Contender = { pairs: Pair[]; pids: Pids; loads: Load[] };

/** The first reply is read in full. Each later one must be the same, byte for byte. */
async function browsing(
  read: () => Promise<Buffer>,
  productsIn: (reply: Buffer) => Product[],
): Promise<Side> {
  const first = await read();
  const priced = productsIn(first).filter(({ koboPerKg }) => koboPerKg > 0);
  check(priced.length >= FLOOR_PRODUCTS, `${FLOOR_PRODUCTS} products with prices`);
  return { act: async () => check(first.equals(await read()), 'the same products as before') };
}

function selling(): Side {
  const sold = new Map<Pair, string[]>();
  const paid = new Map<Pair, number>();
  return {
    act: async (pair) => sold.set(pair, [await makeSale(pair), ...(sold.get(pair) ?? [])]),
    async finish(pair) {
      const [all, earlier] = [sold.get(pair) ?? [], paid.get(pair) ?? 0];
      await untilPaid(pair, all.slice(0, all.length - earlier), earlier);
      paid.set(pair, all.length);
    },
  };
}

async function loadsOn({ pool }: Rig, floor: Floor): Promise<Load[]> {
  const lineOf = ({ products }: Pair, turn: number): [string, number] => [
    products[turn % products.length]?.id ?? '',
    1000 + turn,
  ];
  return [
    {
      name: 'browse',
      floor: await browsing(floor.browse, (reply) => JSON.parse(String(reply))),
      tunlo: await browsing(() => postCall(pool, 'catalogue.list'), dataOf),
    },
    {
      name: 'bin line',
      floor: { act: (pair, turn) => floor.setLine(pair.seller.id, ...lineOf(pair, turn)) },
      tunlo: { act: (pair, turn) => setLine(pair, ...lineOf(pair, turn)) },
    },
    {
      name: 'sale',
      floor: { act: ({ products }) => floor.makeSale(products.map(({ id }) => id)) },
      tunlo: selling(),
    },
  ];
}

async function closedLoop(side: Side, pairs: readonly Pair[], seconds: number, pids: Pids): Promise<Run> {
  const used = meterCpu({ ...pids, generator: process.pid });
  const startMs = performance.now();
  const elapsedSeconds = (): number => (performance.now() - startMs) / 1000;
  let count = 0;
  await Promise.all(
    pairs.map(async (pair) => {
      for (let turn = 0; elapsedSeconds() < seconds; turn++, count++) await side.act(pair, turn);
      await side.finish?.(pair);
    }),
  );
  const perSecond = count / elapsedSeconds();
  await untilRested(pids);
  return { count, perSecond, restedPerSecond: count / elapsedSeconds(), cpuMs: used() };
}

async function prepare(rig: Rig, defer: Defer): Promise<Contender> {
  const pairs = await newPairs(rig, rig.options.users);
  const products = dataOf<Product[]>(await postCall(rig.pool, 'catalogue.list'));
  const floor = await startFloor({ mongodbUrl: rig.mongodbUrl, products });
  defer(floor.stop);
  return { pairs, pids: { ...rig.demo.processes(), floor: floor.pid }, loads: await loadsOn(rig, floor) };
}

async function playRound(
  { pairs, pids }: Contender,
  load: Load,
  seconds: number,
  other: Pids,
): Promise<Round> {
  const floor = await closedLoop(load.floor, pairs, seconds, pids);
  await untilRested(other);
  const [usedByOther, startMs] = [meterCpu(other), performance.now()];
  const tunlo = await closedLoop(load.tunlo, pairs, seconds, pids);
  const otherMs = usedByOther().reduce((sum, [, ms]) => sum + ms, 0);
  return { floor, tunlo, otherStackPercent: (100 * otherMs) / (performance.now() - startMs) };
}

/** Each contender's rounds of one load. They swap places at every round, so that neither always goes first. */
async function measure(
  contenders: Contender[],
  at: number,
  { seconds, rounds }: Options,
): Promise<Round[][]> {
  const turns = contenders.map((contender) => ({ contender, played: [] as Round[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { contender, played } of round % 2 === 0 ? turns : turns.toReversed()) {
      const other = contenders.find((each) => each !== contender)?.pids ?? {};
      played.push(await playRound(contender, contender.loads[at] as Load, seconds, other));
    }
  }
  // The first round is for warming up, and is not counted.
  return turns.map(({ played }) => played.slice(1));
}

export async function loads(rig: Rig, baseline?: Rig): Promise<Reading[]> {
  const { own, all, stop } = await startInSteps(async (defer) => {
    const own = await prepare(rig, defer);
    return { own, all: baseline ? [own, await prepare(baseline, defer)] : [own] };
  });
  try {
    const readings: Reading[] = [];
    for (const [at, { name, tunlo }] of own.loads.entries()) {
      const [ours = [], theirs] = await measure(all, at, rig.options);
      const load = { name, leavesMessages: tunlo.finish !== undefined };
      readings.push(
        ...(theirs ? comparisonOf(load, ours, theirs, rig.options.against ?? '') : readingsOf(load, ours)),
      );
    }
    return readings;
  } finally {
    await stop();
  }
}
