import type { DepotView } from '@tunlo/contracts/agent/depots';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';
import { Confirmation } from '../parts/decision.tsx';

/** Closes an open depot, and reopens a closed one. */
export function CloseDepot({ depot: { id: depotId, closed } }: { depot: DepotView }): ReactNode {
  const { t } = useTranslation('stock');
  const utils = trpc.useUtils();
  const set = trpc.operator.stock.setClosed.useMutation({ onSuccess: () => utils.loads.depots.invalidate() });
  return (
    <Confirmation
      key={String(closed)}
      words={t(closed ? 'decisions.reopen' : 'decisions.close', { returnObjects: true })}
      danger={!closed}
      onDecide={() => set.mutateAsync({ depotId, closed: !closed })}
    />
  );
}
