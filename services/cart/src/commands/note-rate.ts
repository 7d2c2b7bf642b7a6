import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import {
  keyOf,
  keysOf,
  pastOf,
  type RateChange,
  STORAGE,
  steeplyAbove,
  weekBefore,
} from '../domain/rates.ts';

type Made = { at: Instant; staffId?: string | undefined };

/** Keeps the rate that was replaced, and tells every operator of a steep rise. */
export async function noteRate(
  { rates }: Cart,
  transaction: Transaction,
  change: RateChange & Made,
): Promise<void> {
  const { name, except = [], wasKoboPerKg, koboPerKg, at, staffId } = change;
  if (koboPerKg === wasKoboPerKg) return;
  const id = newId();
  const raisedById = koboPerKg > wasKoboPerKg ? (staffId ?? null) : null;
  await rates.retire({ id, of: keyOf(change), except, koboPerKg: wasKoboPerKg, until: at, raisedById });
  if (koboPerKg < wasKoboPerKg) return;
  const lowest = steeplyAbove(koboPerKg, pastOf(change, await rates.since(keysOf(change), weekBefore(at))));
  if (lowest === null) return;
  const alert = phrase('cart.alert.steepRise', { name, wasKoboPerKg: lowest, koboPerKg });
  transaction.emit(OperatorAlerted, { key: `steep-rise:${id}`, alert });
}

/** The storage rate is a setting, so a change shows when a replica starts with another. */
export function noteStorageRate(cart: Cart): Promise<void> {
  return cart.transact(async (transaction: Transaction): Promise<void> => {
    const koboPerKg = cart.terms.storageKoboPerKg;
    const wasKoboPerKg = (await cart.rates.swapStorage(koboPerKg)) ?? koboPerKg;
    if (koboPerKg === wasKoboPerKg) return;
    await noteRate(cart, transaction, {
      of: STORAGE,
      except: await cart.products.ids({ _id: { $gt: '' }, storageKoboPerKg: { $exists: true } }),
      name: 'storage',
      wasKoboPerKg,
      koboPerKg,
      at: cart.clock.now(),
    });
  });
}
