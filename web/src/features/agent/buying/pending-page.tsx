import type { BinSummary } from '@tunlo/contracts/cart/views';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { When } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { validatePath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { BinTable, paging } from './bin-table.tsx';
import { Status, useColumns } from './columns.tsx';
import { useStorageTerms } from './storage-rates.tsx';

export function NothingPending(): ReactNode {
  const { t } = useTranslation('buying');
  return (
    <EmptyState icon={Scale} title={t('pending.empty')}>
      {t('pending.emptyAdvice')}
    </EmptyState>
  );
}

export function PendingPage(): ReactNode {
  const { t } = useTranslation('buying');
  const query = trpc.buying.pending.useInfiniteQuery({}, paging);
  const storageTerms = useStorageTerms(query.data?.pages[0]?.storageKoboPerKg);
  const { seller, products, quantity } = useColumns();
  const columns: Column<BinSummary>[] = [
    { header: t('column.number'), cell: (_bin, index) => index + 1 },
    { header: t('column.date'), cell: (bin) => <When at={bin.date} /> },
    seller,
    products,
    quantity,
    {
      header: t('column.status'),
      cell: ({ status }) =>
        status === 'validated' ? (
          <Status tone="good">{t('status.validated')}</Status>
        ) : (
          <Status tone="waiting">{t('status.pending')}</Status>
        ),
    },
    {
      header: t('column.action'),
      kind: 'action',
      cell: ({ id, status }) => (
        <ButtonLink to={validatePath(id)} variant={status === 'validated' ? 'secondary' : 'primary'} block>
          {t('pending.view')}
        </ButtonLink>
      ),
    },
  ];
  return (
    <Page title={t('pending.title')} lead={storageTerms}>
      <BinTable caption={t('pending.title')} query={query} columns={columns} empty={<NothingPending />} />
    </Page>
  );
}
