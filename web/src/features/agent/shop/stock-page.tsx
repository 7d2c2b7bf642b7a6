import type { Stock, StockLine } from '@tunlo/contracts/agent/views';
import { Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total, Weight } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';

function Materials({ stock }: { stock: Stock }): ReactNode {
  const { t } = useTranslation(['agents', 'common']);
  const nameOf = useName();
  const columns: Column<StockLine>[] = [
    { header: t('stock.material'), kind: 'title', cell: ({ names }) => nameOf(names) },
    { header: t('stock.inStore'), kind: 'figure', cell: (line) => <Weight grams={line.inStoreGrams} /> },
    {
      header: t('common:awaitingReceipt'),
      kind: 'figure',
      cell: (line) => <Weight grams={line.deliveredGrams} />,
    },
    { header: t('stock.worth'), kind: 'figure', cell: (line) => <Money kobo={line.worthKobo} /> },
  ];
  return (
    <>
      <Total
        label={t('stock.total')}
        kobo={stock.worthKobo}
        grams={stock.inStoreGrams + stock.deliveredGrams}
      />
      <DataTable
        caption={t('stock.title')}
        columns={columns}
        rows={stock.materials}
        rowKey={({ productId }) => productId}
      />
    </>
  );
}

export function StockPage(): ReactNode {
  const { t } = useTranslation('agents');
  const query = trpc.agents.myStock.useQuery();
  const pending = <ButtonLink to="/dashboard/pending">{t('register.pending')}</ButtonLink>;
  const empty = (
    <EmptyState icon={Warehouse} title={t('stock.empty')} action={pending}>
      {t('stock.emptyAdvice')}
    </EmptyState>
  );
  return (
    <Page title={t('stock.title')} lead={t('stock.lead')}>
      <QueryState query={query}>
        {(stock) => (stock.materials.length > 0 ? <Materials stock={stock} /> : empty)}
      </QueryState>
    </Page>
  );
}
