import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import type { WaybillView } from '@tunlo/contracts/cart/papers';
import type { ReceivedLoad } from '@tunlo/contracts/cart/views';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useIdInPath } from '../parts/address.ts';
import { useUsername } from '../parts/use-username.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { LoadForm } from './load-form.tsx';
import { ReceivedLoadCard } from './received-load.tsx';
import { SteepRises } from './steep-rises.tsx';

/** Weighs and receives an agent's bins, or only those on a waybill. */
export function ReceiveLoad({ agentId, waybill }: { agentId: string; waybill?: WaybillView }): ReactNode {
  const { t } = useTranslation('operator');
  const [received, setReceived] = useState<ReceivedLoad>();
  const binIds = waybill?.sales.map(({ binId }) => binId);
  // The form ticks bins from its first answer, which must not be one kept from an earlier load.
  const query = trpc.operator.sales.receivable.useQuery(
    { agentId, binIds, limit: MAX_BINS_AT_ONCE },
    { gcTime: 0 },
  );
  if (received) {
    return (
      <Stack narrow>
        <ReceivedLoadCard {...received} />
        <ButtonLink to={consolePath('receiving')}>{t('load.next')}</ButtonLink>
      </Stack>
    );
  }
  return (
    <QueryState query={query}>
      {({ items, nextCursor }) => (
        <>
          {nextCursor && <Notice>{t('load.more', { most: MAX_BINS_AT_ONCE })}</Notice>}
          <SteepRises bins={items} />
          <LoadForm draftId={waybill?.number ?? agentId} bins={items} onReceived={setReceived} />
          {waybill && (
            <ButtonLink to={consolePath('receiving', agentId)} variant="quiet">
              {t('waybill.otherBins')}
            </ButtonLink>
          )}
        </>
      )}
    </QueryState>
  );
}

export function LoadPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const agentId = useIdInPath();
  const username = useUsername(agentId);
  return (
    <Page title={username ? t('load.titleOf', { username }) : t('load.title')} back={backTo('receiving')}>
      <ReceiveLoad agentId={agentId} />
    </Page>
  );
}
