import type { Product } from '@tunlo/contracts/catalogue/product';
import { type Floor, startFloor } from '../floor/client.ts';
import { FLOOR_PRODUCTS } from '../floor/server.ts';
import type { Reading, Rig } from '../rig.ts';
import { makeSale, newPairs, type Pair, setLine, untilPaid } from '../trade.ts';
import { meterCpu, type Pids, untilRested } from '../usage.ts';
import { check, dataOf, postCall } from '../wire.ts';

/** Too little to be worth a row of the profile. */
const LEAST_SHARE_OF_CPU = 0.02;

type Side = {
  act(pair: Pair, turn: number): Promise<unknown>;
  /** What must also have happened before a user's acts count. */
  finish?(pair: Pair): Promise<void>;
};

type Load = { name: string; share: number; floor: Side; tunlo: Side };

type Run = { count: number; perSecond: number; restedPerSecond: number; cpuMs: [string, number][] };

type Round = { floor: Run; tunlo: Run; share: number };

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
      share: 1,
      floor: await browsing(floor.browse, (reply) => JSON.parse(String(reply))),
      tunlo: await browsing(() => postCall(pool, 'catalogue.list'), dataOf),
    },
    {
      name: 'bin line',
      share: 0.4,
      floor: { act: (pair, turn) => floor.setLine(pair.seller.id, ...lineOf(pair, turn)) },
      tunlo: { act: (pair, turn) => setLine(pair, ...lineOf(pair, turn)) },
    },
    {
      name: 'sale',
      share: 0.12,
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

function profileOf(label: string, { count, cpuMs }: Run): Reading[] {
  const totalMs = cpuMs.reduce((sum, [, ms]) => sum + ms, 0);
  return cpuMs
    .filter(([, ms]) => ms >= LEAST_SHARE_OF_CPU * totalMs)
    .sort(([, a], [, b]) => b - a)
    .map(([name, ms]) => ({ measure: `  ${label}, CPU of ${name}`, value: ms / count, unit: 'ms each' }));
}

/** A shared machine's speed drifts, so the sides take turns, and the figures are those of the middle round. */
function readingsOf({ name, share, tunlo: { finish } }: Load, rounds: readonly Round[]): Reading[] {
  const byShare = rounds.toSorted((a, b) => a.share - b.share);
  const { floor, tunlo, share: reached } = byShare[Math.floor((rounds.length - 1) / 2)] as Round;
  const rested = {
    measure: `${name}, until its messages are out too`,
    value: tunlo.restedPerSecond,
    unit: '/s',
  };
  return [
    { measure: `${name}, floor`, value: floor.perSecond, unit: '/s' },
    ...profileOf(`${name}, floor`, floor),
    { measure: name, value: tunlo.perSecond, unit: '/s' },
    ...(finish ? [rested] : []),
    ...profileOf(name, tunlo),
    {
      measure: `${name}, share of the floor`,
      value: reached,
      unit: '×',
      target: { atLeast: share },
    },
    ...rounds.map((round, place) => ({ measure: `  in round ${place + 1}`, value: round.share, unit: '×' })),
  ];
}

export async function loads(rig: Rig): Promise<Reading[]> {
  const { users, seconds, rounds } = rig.options;
  const pairs = await newPairs(rig, users);
  const products = dataOf<Product[]>(await postCall(rig.pool, 'catalogue.list'));
  const floor = await startFloor({ mongodbUrl: rig.mongodbUrl, products });
  const pids = { ...rig.demo.processes(), floor: floor.pid };

  async function measure(load: Load): Promise<Reading[]> {
    const all: Round[] = [];
    // The first round is for warming up, and is not counted.
    while (all.length <= rounds) {
      const floor = await closedLoop(load.floor, pairs, seconds, pids);
      const tunlo = await closedLoop(load.tunlo, pairs, seconds, pids);
      all.push({ floor, tunlo, share: tunlo.perSecond / floor.perSecond });
    }
    return readingsOf(load, all.slice(1));
  }

  try {
    const readings: Reading[] = [];
    for (const load of await loadsOn(rig, floor)) readings.push(...(await measure(load)));
    return readings;
  } finally {
    await floor.stop();
  }
}
