import { randomUUID } from 'node:crypto';
import { signInAs } from '../../support/people.ts';
import { openScreen, type Screen } from '../live.ts';
import type { Reading, Rig } from '../rig.ts';
import { cookieLike } from '../trade.ts';
import { memoryMbOf } from '../usage.ts';
import { check, openPool } from '../wire.ts';

const OPENED_AT_ONCE = 50;

/** Each connection is another user's. A change of price then has to reach every one of them. */
export async function connections(rig: Rig): Promise<Reading[]> {
  const { bff = 0 } = rig.ownPids();
  const operator = await signInAs(rig.demo.url, 'operator');
  const { api } = operator;
  const [product] = await api.catalogue.list.query();
  check(product, 'a product');
  const cookieOf = cookieLike(rig, operator);
  const pool = openPool(rig.demo.url);
  const open = (): Promise<Screen> =>
    openScreen(pool, cookieOf({ userId: randomUUID(), signInId: randomUUID(), staff: null }), 'catalogue');
  const beforeMb = memoryMbOf(bff);
  try {
    const screens: Screen[] = [];
    while (screens.length < rig.options.connections) {
      const length = Math.min(OPENED_AT_ONCE, rig.options.connections - screens.length);
      screens.push(...(await Promise.all(Array.from({ length }, open))));
    }
    const startMs = performance.now();
    await Promise.all([
      ...screens.map((screen) => screen.hearsMoreThan(screen.heard())),
      api.operator.products.edit.mutate({ productId: product.id, koboPerKg: product.koboPerKg + 100 }),
    ]);
    return [
      {
        measure: 'open, and told of a new price',
        value: screens.length,
        unit: 'connections',
        target: { atLeast: 2000 },
      },
      { measure: 'until the last was told', value: performance.now() - startMs, unit: 'ms' },
      { measure: 'memory of bff before', value: beforeMb, unit: 'MB' },
      { measure: 'memory of bff with them', value: memoryMbOf(bff), unit: 'MB' },
    ];
  } finally {
    await pool.destroy();
  }
}
