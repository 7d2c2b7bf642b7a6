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
  return {
    act: async (pair) => sold.set(pair, [await makeSale(pair), ...(sold.get(pair) ?? [])]),
    finish: (pair) => untilPaid(pair, sold.get(pair) ?? []),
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

function readingsOf({ name, share, tunlo: { finish } }: Load, floor: Run, tunlo: Run): Reading[] {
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
      value: tunlo.perSecond / floor.perSecond,
      unit: '×',
      target: { atLeast: share },
    },
  ];
}

export async function loads(rig: Rig): Promise<Reading[]> {
  const { users, seconds } = rig.options;
  const pairs = await newPairs(rig, users);
  const products = dataOf<Product[]>(await postCall(rig.pool, 'catalogue.list'));
  const floor = await startFloor({ mongodbUrl: rig.mongodbUrl, products });
  const pids = { ...rig.demo.processes(), floor: floor.pid };

  async function measure(side: Side): Promise<Run> {
    await closedLoop(side, pairs, seconds / 2, pids);
    return closedLoop(side, pairs, seconds, pids);
  }

  try {
    const readings: Reading[] = [];
    for (const load of await loadsOn(rig, floor)) {
      readings.push(...readingsOf(load, await measure(load.floor), await measure(load.tunlo)));
    }
    return readings;
  } finally {
    await floor.stop();
  }
}
