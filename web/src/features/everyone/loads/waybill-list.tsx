import type { WaybillStatus, WaybillView } from '@tunlo/contracts/cart/papers';
import { sumOf } from '@tunlo/units/money';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { RowTime } from '../../../components/dated-list/days.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total, Weight } from '../../../components/figures.tsx';
import { waybillPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';

const tones: Record<WaybillStatus, Tone> = {
  onItsWay: 'waiting',
  partReceived: 'waiting',
  received: 'good',
  voided: 'bad',
};

export function WaybillList(): ReactNode {
  const { t } = useTranslation('loads');
  const filter = useDateFilter();
  const query = trpc.loads.waybills.useInfiniteQuery(filter.days, filter.paging);
  const columns: DatedColumn<WaybillView>[] = [
    { header: t('waybill.title'), kind: 'title', cell: ({ number }) => number },
    { header: t('date'), cell: ({ issuedAt }) => <RowTime at={issuedAt} /> },
    {
      header: t('waybill.status'),
      kind: 'status',
      cell: ({ status }) => <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>,
    },
    { header: t('waybill.total'), kind: 'figure', cell: ({ weightGrams }) => <Weight grams={weightGrams} /> },
    {
      header: t('note.worth'),
      kind: 'sum',
      cell: ({ materials }) => <Money kobo={sumOf(materials, ({ soldKobo }) => soldKobo)} />,
    },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t('waybills')}
      columns={columns}
      dateOf={({ issuedAt }) => issuedAt}
      linkOf={({ number }) => waybillPath(number)}
      empty={
        <EmptyState icon={FileText} title={t('empty')}>
          {t('waybill.emptyAdvice')}
        </EmptyState>
      }
      totals={({ totals }) =>
        totals && (
          <Total label={t('note.worth')} kobo={totals.soldKobo} grams={totals.weightGrams}>
            {t('waybill.totals', { total: totals.count })}
          </Total>
        )
      }
    />
  );
}
