import { newId } from '@tunlo/service-kit/ids';
import type { Defer } from '@tunlo/service-kit/teardown';
import { CHECKOUT } from '../../browser/support/stack.ts';
import { register, signIn } from '../../support/people.ts';
import { startStack } from '../../upgrade/stack.ts';
import type { Rig } from '../rig.ts';
import { type User, userOf } from '../trade.ts';
import { openPool } from '../wire.ts';
import { SALES_PER_LOAD } from './acts.ts';
import { fill } from './fill.ts';

const DEPOTS = ['Apapa', 'Ikeja', 'Epe'];

/** An installation of its own, servers and all, that has traded for a year. */
export type Business = Pick<Rig, 'demo' | 'pool'> & { operator: User; sales: number };

/** It starts empty, since the demo has closed its past, and would book most of the year today. */
export async function openBusiness(sales: number, defer: Defer): Promise<Business> {
  const stack = await startStack(CHECKOUT);
  defer(stack.stop);
  // Without the stack's movable clock, which slows every date.
  await stack.startServices({ NODE_OPTIONS: '', USER_LIMIT_PER_MINUTE: '100000000' });
  const [demo, pool] = [stack.services(), openPool(stack.url)];
  defer(() => pool.destroy());

  const { username, password } = await register(stack.url);
  await stack.tunlo('appoint', username);
  const operator = userOf({ demo, pool }, await signIn(stack.url, username, password), 'operator');
  const { business, stock } = operator.api.operator;
  await business.edit.mutate({ name: 'Eko Recovery Ltd', address: '1 Marina, Lagos', vatBasisPoints: 750 });
  for (const name of DEPOTS)
    await stock.addDepot.mutate({ commandId: newId(), name, state: 'Lagos', address: '1 Depot Road' });

  const staff = { userId: operator.id, signInId: newId(), staff: 'operator' } as const;
  await fill(demo, staff, Math.ceil(sales / SALES_PER_LOAD));
  return { demo, pool, operator, sales };
}
