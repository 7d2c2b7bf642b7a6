import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { check, openPool, post } from '../wire.ts';
import { FLOOR_ORDERS, type FloorOrders } from './server.ts';

const STARTS_WITHIN_MS = 60_000;

export type Floor = {
  pid: number;
  browse(): Promise<Buffer>;
  setLine(binId: string, productId: string, weightGrams: number): Promise<void>;
  makeSale(productIds: readonly string[]): Promise<void>;
  stop(): Promise<void>;
};

export async function startFloor(orders: FloorOrders): Promise<Floor> {
  const child = fork(import.meta.filename, {
    env: { ...process.env, [FLOOR_ORDERS]: JSON.stringify(orders) },
  });
  const [url] = await once(child, 'message', { signal: AbortSignal.timeout(STARTS_WITHIN_MS) });
  const pool = openPool(url);

  async function setLine(binId: string, productId: string, weightGrams: number): Promise<void> {
    const { lines } = JSON.parse(String(await post(pool, '/line', { binId, productId, weightGrams })));
    check(lines[productId] === weightGrams, "the floor's line as set");
  }

  return {
    pid: child.pid as number,
    browse: () => post(pool, '/products', {}),
    setLine,
    async makeSale(productIds) {
      const binId = randomUUID();
      for (const productId of productIds) await setLine(binId, productId, 2000);
      for (const status of ['submitted', 'validated', 'sold', 'delivered']) {
        const bin = JSON.parse(String(await post(pool, '/step', { binId, status })));
        check(bin.status === status, `the floor's bin to be ${status}`);
      }
    },
    async stop() {
      await pool.destroy();
      child.kill();
    },
  };
}
