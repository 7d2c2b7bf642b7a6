import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { RowTime } from '../../../components/dated-list/days.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total, Weight } from '../../../components/figures.tsx';
import { CountedMoney, Note } from '../../../components/money-notes.tsx';
import { type Inputs, type Outputs, trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { Open, PersonLink } from '../parts/cells.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { PaymentStatus } from './payment-status.tsx';

type FoundBin = Outputs['operator']['sales']['find']['items'][number];

const ends: Partial<Record<BinStatus, Tone>> = { open: 'neutral', received: 'good', voided: 'bad' };

export function BinBadge({ status }: { status: BinStatus }): ReactNode {
  const { t } = useTranslation('operator');
  return <Badge tone={ends[status] ?? 'waiting'}>{t(`sales.statuses.${status}`)}</Badge>;
}

/** A walk-in has no name, but leads to the account that claimed the sale. */
export function SellerLink({
  seller: { id, name },
  walkIn,
}: Pick<BinSummary, 'seller' | 'walkIn'>): ReactNode {
  const { t } = useTranslation('operator');
  if (!id) return name ?? t('sales.walkIn');
  return (
    <Open section="people" id={id}>
      {name ?? t(walkIn ? 'sales.walkIn' : 'unnamed')}
    </Open>
  );
}

/** A bin that is not sold has no part in the total. */
function Amount({ bin: { sale, status, totalKobo } }: { bin: FoundBin }): ReactNode {
  const { t } = useTranslation('common');
  if (sale) return <CountedMoney kobo={status === 'voided' ? 0 : totalKobo} agreedKobo={totalKobo} />;
  return (
    <>
      <Money kobo={totalKobo} />
      <Note>{t('notCounted')}</Note>
    </>
  );
}

export function SalesTable(search: Omit<Inputs['operator']['sales']['find'], 'cursor'>): ReactNode {
  const { t } = useTranslation('operator');
  const { title, advice } = useConsoleWords().empty('sales');
  const filter = useDateFilter();
  const query = trpc.operator.sales.find.useInfiniteQuery({ ...search, ...filter.days }, filter.paging);
  const columns: DatedColumn<FoundBin>[] = [
    { header: t('sales.sale'), kind: 'title', cell: ({ sale }) => sale?.number ?? t('sales.unsold') },
    { header: t('columns.when'), cell: ({ date }) => <RowTime at={date} timeOnly /> },
    { header: t('columns.seller'), cell: (bin) => <SellerLink {...bin} /> },
    {
      header: t('columns.agent'),
      cell: ({ submission, person }) => submission && <PersonLink person={person} section="agents" />,
    },
    {
      header: t('columns.status'),
      kind: 'status',
      cell: ({ status, walkIn }) => (
        <>
          <BinBadge status={status} /> {walkIn?.noCode && <Badge tone="bad">{t('sales.noCode')}</Badge>}
        </>
      ),
    },
    {
      header: t('dues.kinds.sale'),
      kind: 'status',
      cell: ({ sale }) => sale && <PaymentStatus money={sale.money.seller} />,
    },
    { header: t('columns.weight'), kind: 'figure', cell: (bin) => <Weight grams={bin.weightGrams} /> },
    { header: t('columns.amount'), kind: 'sum', cell: (bin) => <Amount bin={bin} /> },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t('sections.sales')}
      columns={columns}
      dateOf={({ date }) => date}
      linkOf={({ id }) => consolePath('sales', id)}
      empty={<EmptyState title={title}>{advice}</EmptyState>}
      totals={({ totals }) =>
        totals && (
          <Total
            label={t('sales.total', { count: totals.count })}
            kobo={totals.totalKobo}
            grams={totals.weightGrams}
          />
        )
      }
    />
  );
}
