import { domainEvent } from '@tunlo/contracts/event';
import { mapPage } from '@tunlo/contracts/page';
import { BankAccountChanged, BusinessChanged, PayoutChanged } from '@tunlo/contracts/settlement/events';
import type { StateSource } from '@tunlo/service-kit/events/republish';
import { payoutChangesOf } from '../books/events.ts';
import { isConsidered } from '../domain/due.ts';
import type { Store } from '../store/store.ts';

export function stateOf({ accounts, business, dues }: Store): StateSource[] {
  return [
    async (request) =>
      mapPage(await accounts.page(request), (account) => domainEvent(BankAccountChanged, { account })),
    async (request) => {
      const { items, nextCursor } = await dues.page(request);
      const changes = payoutChangesOf(items.filter(isConsidered));
      return { items: changes.map((change) => domainEvent(PayoutChanged, change)), nextCursor };
    },
    async () => {
      const current = await business.get();
      const items = current.version > 0 ? [domainEvent(BusinessChanged, { business: current })] : [];
      return { items, nextCursor: null };
    },
  ];
}
