import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { Copies } from '@tunlo/service-kit/store/copies';
import { expect, it } from 'vitest';
import { withRecent } from './recent-copies.ts';

it('keeps a price only briefly, and not past a change that came while it was being read', async () => {
  let [nowMs, koboPerKg] = [0, 100];
  const byId = async (ids: string[]) => new Map(ids.map((id) => [id, { id, koboPerKg }]));
  const products = withRecent({ byId } as unknown as Copies<ProductSnapshot>, 200, () => nowMs);
  const price = async () => (await products.byId(['pet'])).get('pet')?.koboPerKg;

  const overtaken = price();
  koboPerKg = 200;
  products.forgetRecent();
  expect([await overtaken, await price()]).toEqual([100, 200]);

  koboPerKg = 300;
  expect(await price()).toBe(200);
  nowMs = 200;
  expect(await price()).toBe(300);
});
