import type { DepotStock } from '@tunlo/contracts/settlement/stock';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { newCommandId } from '../../../lib/retry.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { useIdInPath } from '../parts/address.ts';
import { depotPath } from './paths.ts';

type Kind = 'count' | 'move';

type Typed = { typed: Record<string, string>; note: string; toDepotId: string };

/** Each edit makes a new command. The id is kept with the typing, so sending again after a reload books nothing twice. */
export function useSheetDraft(
  kind: Kind,
  depotId: string,
): [Typed & { commandId: string }, (change: Partial<Typed>) => void, () => void] {
  const blank = { typed: {}, note: '', toDepotId: '', commandId: '' };
  const [draft, keep, forget] = useKeptState<Typed & { commandId: string }>(`${kind}:${depotId}`, blank);
  return [draft, (change) => keep({ ...draft, ...change, commandId: newCommandId() }), forget];
}

export function SheetPage({ kind, Form }: { kind: Kind; Form: ComponentType<DepotStock> }): ReactNode {
  const { t } = useTranslation('stock');
  const depotId = useIdInPath();
  const query = trpc.operator.stock.ofDepot.useQuery({ depotId });
  const back = { to: depotPath(depotId), label: query.data?.depot.name ?? t('depots.depot') };
  return (
    <Page title={t(`${kind}.title`)} lead={t(`${kind}.advice`)} back={back}>
      <QueryState query={query}>{(stock) => <Form key={depotId} {...stock} />}</QueryState>
    </Page>
  );
}
