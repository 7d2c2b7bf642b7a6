import { formatDate } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money } from '../../../components/figures.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { Open } from '../parts/cells.tsx';
import { ReasonedDecision } from '../parts/decision.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useBookWords } from './use-words.ts';

type Row = Outputs['operator']['books']['records']['items'][number];

function Standing({ id: recordId, amountKobo, reversal }: Row): ReactNode {
  const { t } = useTranslation('books');
  const { decision } = useBookWords();
  const mayReverse = useHasRole()(['operator']);
  const reverse = trpc.operator.books.reverse.useMutation();
  if (reversal) return <span className="muted">{t('records.reversed', { reason: reversal.reason })}</span>;
  return (
    mayReverse && (
      <ReasonedDecision
        words={decision('records.reverse', { amountKobo })}
        danger
        onDecide={({ reason }) => reverse.mutateAsync({ recordId, reason })}
      />
    )
  );
}

/** With a `reference`, as the console's search gives, only those that have it. */
export function Records({ only, reference }: { only: 'topUps' | 'others'; reference: string }): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const filter = useDateFilter();
  const query = trpc.operator.books.records.useInfiniteQuery(
    { ...filter.days, only, reference },
    filter.paging,
  );
  const title = t(only === 'topUps' ? 'records.topUps' : 'records.list');
  function detailsOf({ reference, note, movementId, at, bookedAt }: Row): string {
    const late = at !== bookedAt && t('records.late', { date: formatDate(bookedAt) });
    return [reference, note, movementId && t('records.seen'), late].filter(Boolean).join(' · ');
  }
  const columns: DatedColumn<Row>[] = [
    { header: t('records.type'), kind: 'title', cell: ({ type }) => t(`records.types.${type}`) },
    { header: t('records.details'), cell: detailsOf },
    { header: t('records.by'), cell: ({ person }) => person?.username },
    {
      header: t('records.amount'),
      kind: 'sum',
      cell: ({ amountKobo, reversal }) =>
        reversal ? (
          <s>
            <Money kobo={amountKobo} />
          </s>
        ) : (
          <Money kobo={amountKobo} />
        ),
    },
    { header: t('operator:columns.actions'), kind: 'note', cell: (row) => <Standing {...row} /> },
  ];
  return (
    <>
      <h2>{title}</h2>
      {reference && (
        <p>
          {t('records.found', { reference })}{' '}
          <Open section={only === 'topUps' ? 'float' : 'costs'}>{t('records.showAll')}</Open>
        </p>
      )}
      <DatedList
        filter={filter}
        query={query}
        caption={title}
        columns={columns}
        dateOf={({ at }) => at}
        linkOf={() => undefined}
        empty={
          <EmptyState title={t(reference ? 'records.noneFound' : 'records.empty')}>
            {t('records.emptyAdvice')}
          </EmptyState>
        }
      />
    </>
  );
}
