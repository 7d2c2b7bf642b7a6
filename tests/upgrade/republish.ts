import { expect } from 'vitest';
import type { Stack } from './stack.ts';

/** A service, its projection, and a field that every row has. Dues are left out, as they move meanwhile. */
const PROJECTIONS = [
  ['cart', 'products', 'koboPerKg'],
  ['cart', 'people', 'name'],
  ['cart', 'accounts', 'lastDigits'],
  ['agent', 'users', 'username'],
  ['notification', 'contacts', 'email'],
  ['notification', 'agents', 'verified'],
] as const;

function rowsOf(stack: Stack): Promise<object[][]> {
  return Promise.all(
    PROJECTIONS.map(([service, name]) =>
      stack.inDatabase(service, (db) => db.collection(name).find().sort({ _id: 1 }).toArray()),
    ),
  );
}

/** Loses one row of each projection and damages the rest, then has `tunlo republish` mend them all. */
export async function damageAndRepublish(stack: Stack): Promise<void> {
  const whole = await rowsOf(stack);
  expect(whole).not.toContainEqual([]);
  for (const [service, name, field] of PROJECTIONS) {
    await stack.inDatabase(service, async (db) => {
      await db.collection(name).deleteOne({});
      await db.collection(name).updateMany({}, { $set: { [field]: 1 } });
    });
  }
  const services = ['auth', 'catalogue', 'cart', 'agent', 'settlement'];
  for (const said of await Promise.all(services.map((service) => stack.tunlo('republish', service))))
    expect(said).toMatch(/^Republished [1-9]\d* events/);
  await expect.poll(() => rowsOf(stack), { interval: 250 }).toEqual(whole);
}
