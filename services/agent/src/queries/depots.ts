import {
  type DepotCard,
  type DepotView,
  depotCard,
  isOpen,
  workplacesOf,
} from '@tunlo/contracts/agent/depots';
import type { Caller } from '@tunlo/contracts/caller';
import type { Context } from '../context.ts';

export async function whereToDeliver({ depots, agents }: Context, userId: string): Promise<DepotCard[]> {
  const [all, agent] = await Promise.all([depots.all(), agents.get(userId)]);
  const isNear = (depot: DepotCard): number => Number(depot.state === agent?.state);
  return all
    .filter(isOpen)
    .map(depotCard)
    .sort((a, b) => isNear(b) - isNear(a));
}

export async function depotsFor({ depots, users }: Context, caller: Caller): Promise<DepotView[]> {
  const all = await depots.all();
  const own = workplacesOf(caller, all);
  const shown = caller.staff === 'clerk' ? all.filter(({ id }) => own.includes(id)) : all;
  const people = await users.byId(shown.flatMap(({ clerkIds }) => clerkIds));
  return shown.map(({ madeBy: _madeBy, ...depot }) => ({
    ...depot,
    clerks: depot.clerkIds.flatMap((id) => {
      const user = people.get(id);
      return user?.isStaff ? { id, name: user.name || user.username } : [];
    }),
  }));
}
