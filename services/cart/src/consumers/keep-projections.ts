import { AgentChanged, DepotChanged } from '@tunlo/contracts/agent/events';
import { UserChanged } from '@tunlo/contracts/auth/events';
import { BankAccountChanged, BusinessChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';
import { SUSPENSIONS_JOB } from '../jobs.ts';

export function keepProjections({ accounts, businesses, people, agents, depots, wake }: Cart): Consumer[] {
  return [
    on(BankAccountChanged, ({ account }) => accounts.put(account)),
    on(DepotChanged, ({ depot }) => depots.put(depot)),
    on(BusinessChanged, ({ business }) => businesses.put(business)),
    on(UserChanged, async ({ user }, transaction): Promise<void> => {
      const { id, version, firstName, lastName, username, phone, state, businessName } = user;
      const name = `${firstName} ${lastName}`.trim() || username;
      const { before, isLater } = await people.put({
        id,
        version,
        name,
        phone,
        ...(state && { state }),
        ...(businessName && { businessName }),
      });
      // Their open bin has their state's prices.
      if (before && isLater && before.state !== state) transaction.invalidate('bin', [id]);
    }),
    on(AgentChanged, async ({ agent }, transaction): Promise<void> => {
      const { isLater } = await agents.put(agent);
      if (isLater && agent.suspended) transaction.afterCommit(() => wake(SUSPENSIONS_JOB));
    }),
  ];
}
