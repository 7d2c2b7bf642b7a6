import { AgentChanged } from '@tunlo/contracts/agent/events';
import { UserChanged } from '@tunlo/contracts/auth/events';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { BankAccountChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';
import { SUSPENSIONS_JOB } from '../jobs.ts';

export function keepCopies({ products, accounts, people, agents, wake }: Cart): Consumer[] {
  return [
    on(ProductChanged, async ({ product }, transaction): Promise<void> => {
      await products.put(product);
      transaction.afterCommit(products.forgetRecent);
    }),
    on(BankAccountChanged, async ({ account }): Promise<void> => {
      await accounts.put(account);
    }),
    on(
      UserChanged,
      async ({ user: { id, version, firstName, lastName, username, phone } }, transaction): Promise<void> => {
        await people.put({ id, version, name: `${firstName} ${lastName}`.trim() || username, phone });
        transaction.afterCommit(people.forgetRecent);
      },
    ),
    on(AgentChanged, async ({ agent }, transaction): Promise<void> => {
      if ((await agents.put(agent)) && agent.suspended) transaction.afterCommit(() => wake(SUSPENSIONS_JOB));
    }),
  ];
}
