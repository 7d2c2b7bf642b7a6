import type { Delivery } from '@tunlo/contracts/cart/views';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { LOADS_PATH } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { WaybillForm } from './waybill-form.tsx';

export function ReceivingPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const query = trpc.operator.sales.deliveries.useInfiniteQuery({ limit: 50, oldestFirst: true }, byCursor);
  const columns: Column<Delivery>[] = [
    { header: t('columns.agent'), kind: 'title', cell: (row) => row.agentUsername ?? t('unnamed') },
    { header: t('receiving.bins'), kind: 'figure', cell: (row) => row.count },
    { header: t('columns.weight'), kind: 'figure', cell: (row) => <Weight grams={row.weightGrams} /> },
    { header: t('columns.worth'), kind: 'figure', cell: (row) => <Money kobo={row.totalKobo} /> },
    {
      header: t('columns.actions'),
      kind: 'action',
      cell: ({ agentId }) => (
        <ButtonLink to={consolePath('receiving', agentId)} icon={Scale}>
          {t('receiving.weigh')}
        </ButtonLink>
      ),
    },
  ];
  const notes = (
    <ButtonLink to={LOADS_PATH} variant="secondary">
      {t('receiving.notes')}
    </ButtonLink>
  );
  return (
    <Page title={t('sections.receiving')} lead={t('receiving.lead')} actions={notes}>
      <WaybillForm />
      <PagedTable
        query={query}
        caption={t('receiving.lead')}
        columns={columns}
        rowKey={(row) => row.agentId}
        empty={empty('deliveries')}
      />
    </Page>
  );
}
