import { CollectionChanged } from '@tunlo/contracts/cart/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';

export function onCollectionChanged({ tallies, isErased }: Context): Consumer {
  return on(
    CollectionChanged,
    async ({ bin: { agentId }, status, by, early, acceptedLate }, transaction): Promise<void> => {
      if (status !== 'missed' || by !== 'seller' || early || acceptedLate || (await isErased(agentId)))
        return;
      await tallies.change([{ agentId, kind: 'missedVisit' }]);
      transaction.invalidate('agent', [agentId]);
    },
  );
}
