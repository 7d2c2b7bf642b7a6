import type { DaySummary } from '@tunlo/contracts/cart/papers';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import { addMs, DAY_MS, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import type { Cart, Input } from '../cart.ts';
import type { Person } from '../domain/context.ts';
import { summariseDay } from '../domain/papers.ts';
import { paymentsOf } from './present.ts';
import { everySale } from './totals.ts';

export async function daySummary(
  cart: Cart,
  agent: Person,
  { day = lagosDay(cart.clock.now()) }: Input<'daySummary'>,
): Promise<DaySummary> {
  const since = startOfLagosDay(day);
  const filter = { agentId: agent.userId, statuses: soldStatuses, since, until: addMs(since, DAY_MS - 1) };
  const sales = await everySale(cart, filter);
  return summariseDay(day, sales, await paymentsOf(cart, sales));
}
