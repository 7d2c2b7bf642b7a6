import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { RowTime } from '../../../components/dated-list/days.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total } from '../../../components/figures.tsx';
import { Note } from '../../../components/money-notes.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { useDueNotes } from './due-columns.tsx';
import { DuePeople } from './due-people.tsx';

type Due = Outputs['operator']['money']['duesByStatus']['items'][number];

/** The dues that need nothing more, under the days on which they fell due. */
export function EndedDues({ status }: { status: 'paid' | 'cancelled' }): ReactNode {
  const { t } = useTranslation('operator');
  const { title, advice } = useConsoleWords().empty('dues');
  const notesOf = useDueNotes();
  const filter = useDateFilter();
  const query = trpc.operator.money.duesByStatus.useInfiniteQuery({ status, ...filter.days }, filter.paging);
  const columns: DatedColumn<Due>[] = [
    {
      header: t('dues.for'),
      kind: 'title',
      cell: ({ kind, saleNumber }) => t(`dues.ofSale.${kind}`, { saleNumber }),
    },
    { header: t('dues.fellDue'), cell: ({ since }) => <RowTime at={since} /> },
    { header: t('dues.payee'), cell: (due) => <DuePeople {...due} /> },
    {
      header: t('dues.notes'),
      kind: 'note',
      cell: (due) => notesOf(due).map((note) => <Note key={note}>{note}</Note>),
    },
    { header: t('columns.amount'), kind: 'sum', cell: ({ amountKobo }) => <Money kobo={amountKobo} /> },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t(`moneyStatuses.${status}`)}
      columns={columns}
      dateOf={({ since }) => since}
      linkOf={({ binId }) => consolePath('sales', binId)}
      empty={<EmptyState title={title}>{advice}</EmptyState>}
      totals={({ totals }) =>
        totals && (
          <Total
            label={t('counted', { name: t(`moneyStatuses.${status}`), total: totals.count })}
            kobo={totals.amountKobo}
          >
            {filter.isSet && t('dues.ofTheseDays')}
          </Total>
        )
      }
    />
  );
}
