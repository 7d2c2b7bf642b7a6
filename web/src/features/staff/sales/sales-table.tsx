import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import { formatDateTime } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { type Inputs, type Outputs, trpc } from '../../../lib/trpc.ts';
import { Noted, Open, PersonLink } from '../parts/cells.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { PaymentStatus } from './payment-status.tsx';

type FoundBin = Outputs['operator']['sales']['find']['items'][number];

const ends: Partial<Record<BinStatus, Tone>> = { open: 'neutral', received: 'good', voided: 'bad' };

export function BinBadge({ status }: { status: BinStatus }): ReactNode {
  const { t } = useTranslation('operator');
  return <Badge tone={ends[status] ?? 'waiting'}>{t(`sales.statuses.${status}`)}</Badge>;
}

export function SellerLink({ seller: { id, name } }: Pick<BinSummary, 'seller'>): ReactNode {
  const { t } = useTranslation('operator');
  if (!id) return name ?? t('sales.walkIn');
  return (
    <Open section="people" id={id}>
      {name ?? t('unnamed')}
    </Open>
  );
}

export function SalesTable(filter: Omit<Inputs['operator']['sales']['find'], 'cursor'>): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const query = trpc.operator.sales.find.useInfiniteQuery(filter, byCursor);
  const columns: Column<FoundBin>[] = [
    {
      header: t('sales.sale'),
      kind: 'title',
      cell: ({ id, sale, date }) => (
        <Noted notes={[formatDateTime(date)]}>
          <Open section="sales" id={id}>
            {sale?.number ?? t('sales.unsold')}
          </Open>
        </Noted>
      ),
    },
    { header: t('columns.seller'), cell: ({ seller }) => <SellerLink seller={seller} /> },
    {
      header: t('columns.agent'),
      cell: ({ submission, person }) => submission && <PersonLink person={person} section="agents" />,
    },
    {
      header: t('columns.status'),
      cell: ({ status, walkIn }) => (
        <>
          <BinBadge status={status} /> {walkIn?.noCode && <Badge tone="bad">{t('sales.noCode')}</Badge>}
        </>
      ),
    },
    { header: t('dues.kinds.sale'), cell: ({ sale }) => sale && <PaymentStatus money={sale.money.seller} /> },
    { header: t('columns.weight'), kind: 'figure', cell: (bin) => <Weight grams={bin.weightGrams} /> },
    { header: t('columns.amount'), kind: 'figure', cell: (bin) => <Money kobo={bin.totalKobo} /> },
  ];
  return (
    <PagedTable
      query={query}
      caption={t('sections.sales')}
      columns={columns}
      rowKey={({ id }) => id}
      empty={empty('sales')}
    />
  );
}
