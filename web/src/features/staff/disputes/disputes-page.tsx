import { type DisputeSummary, disputeStatuses } from '@tunlo/contracts/cart/disputes';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../components/data-table.tsx';
import { Money, When } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useView } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';

export function DisputesPage(): ReactNode {
  const { t } = useTranslation(['operator', 'disputes']);
  const { empty } = useConsoleWords();
  const [status, setStatus] = useView(disputeStatuses);
  const query = trpc.operator.disputes.queue.useInfiniteQuery(
    { status, oldestFirst: status === 'open' },
    byCursor,
  );
  const tabs = disputeStatuses.map((id) => ({ id, label: t(`disputes:statuses.${id}`) }));
  const columns: Column<DisputeSummary>[] = [
    {
      header: t('disputes.sale'),
      kind: 'title',
      cell: ({ id, saleNumber }) => (
        <Open section="disputes" id={id}>
          {t('saleNumber', { number: saleNumber })}
        </Open>
      ),
    },
    { header: t('disputes.problem'), cell: ({ kind }) => t(`disputes:kinds.${kind}`) },
    { header: t('disputes.from'), cell: ({ openedBy }) => t(`columns.${openedBy}`) },
    { header: t('disputes.opened'), cell: ({ openedAt }) => <When at={openedAt} /> },
    { header: t('columns.amount'), kind: 'figure', cell: ({ totalKobo }) => <Money kobo={totalKobo} /> },
  ];
  return (
    <Page title={t('sections.disputes')} lead={t('disputes.lead')}>
      <Tabs label={t('show')} tabs={tabs} value={status} onChange={setStatus}>
        <PagedTable
          query={query}
          empty={empty('disputes')}
          caption={t('sections.disputes')}
          columns={columns}
          rowKey={({ id }) => id}
        />
      </Tabs>
    </Page>
  );
}
