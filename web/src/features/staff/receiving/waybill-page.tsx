import type { WaybillView } from '@tunlo/contracts/cart/papers';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useIdInPath } from '../parts/address.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { ReceiveLoad } from './load-page.tsx';
import { NoteLink } from './received-load.tsx';

function Arrival({ waybill }: { waybill: WaybillView }): ReactNode {
  const { t } = useTranslation('operator');
  // As it stood when it was opened. The form tells of a receipt made since, whoever made it.
  const [{ status, loadIds }] = useState(waybill);
  const voided = waybill.sales.filter((sale) => sale.status === 'voided').map(({ number }) => number);
  return (
    <>
      {(status === 'received' || status === 'partReceived') && (
        <Notice tone="waiting" title={t(`waybill.${status}`)}>
          <Row>
            {loadIds.map((loadId) => (
              <NoteLink key={loadId} loadId={loadId} />
            ))}
          </Row>
        </Notice>
      )}
      {voided.length > 0 && <Notice tone="bad">{t('waybill.voided', { numbers: voided.join(', ') })}</Notice>}
      {(status === 'onItsWay' || status === 'partReceived') && (
        <ReceiveLoad agentId={waybill.agentId} waybill={waybill} />
      )}
    </>
  );
}

/** Where a waybill's QR code leads. */
export function WaybillPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const search = useIdInPath();
  const query = trpc.operator.sales.findWaybill.useQuery({ search }, { gcTime: 0 });
  const found = query.data;
  const lead =
    found && t('waybill.lead', { replace: { ...found, agentName: found.agentName ?? t('unnamed') } });
  return (
    <Page
      title={t('waybill.title', { number: found?.number ?? search })}
      number={found?.number}
      lead={lead}
      back={backTo('receiving')}
    >
      <QueryState query={query}>
        {(waybill) =>
          waybill ? (
            <Arrival key={waybill.number} waybill={waybill} />
          ) : (
            <EmptyState title={t('waybill.unknown')}>{t('waybill.unknownAdvice')}</EmptyState>
          )
        }
      </QueryState>
    </Page>
  );
}
