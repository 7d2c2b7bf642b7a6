import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { Open, PayeeLink, Several } from '../parts/cells.tsx';
import { usePayoutColumns } from './payout-columns.tsx';

type Found = Outputs['operator']['money']['findPayouts']['items'][number];

export function FoundPayouts({ search }: { search: string }): ReactNode {
  const { t } = useTranslation('operator');
  const query = trpc.operator.money.findPayouts.useQuery({ search });
  const columns = usePayoutColumns<Found>(({ reference, payeeId, person, createdAt }) => [
    <PayeeLink key={reference} payeeId={payeeId} person={person} />,
    t('payouts.madeAt', { createdAt }),
  ]);
  columns.splice(1, 0, {
    header: t('sections.sales'),
    cell: ({ sales }) => (
      <Several>
        {sales.map(({ binId, saleNumber }) => (
          <Open key={binId} section="sales" id={binId}>
            {saleNumber}
          </Open>
        ))}
      </Several>
    ),
  });
  return (
    <QueryState query={query}>
      {({ items }) =>
        items.length > 0 ? (
          <DataTable
            caption={t('sections.payouts')}
            columns={columns}
            rows={items}
            rowKey={(row) => row.reference}
          />
        ) : (
          <EmptyState title={t('empty.payouts.title')}>{t('empty.payouts.advice')}</EmptyState>
        )
      }
    </QueryState>
  );
}
