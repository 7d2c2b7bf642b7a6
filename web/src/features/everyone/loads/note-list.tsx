import type { NoteSummary } from '@tunlo/contracts/cart/papers';
import type { Load } from '@tunlo/contracts/cart/sale';
import { sumOf } from '@tunlo/units/money';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { RowTime } from '../../../components/dated-list/days.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total, Weight } from '../../../components/figures.tsx';
import { notePath } from '../../../lib/paths.ts';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';

function Outcome({ load: { shortfallKobo, corrections } }: { load: Load }): ReactNode {
  const { t } = useTranslation('loads');
  return (
    <>
      {shortfallKobo > 0 ? (
        <Badge tone="bad">{t('note.shortBy', { shortfallKobo })}</Badge>
      ) : (
        <Badge tone="good">{t('status.received')}</Badge>
      )}{' '}
      {corrections && <Badge>{t('note.corrected')}</Badge>}
    </>
  );
}

export function NoteList(): ReactNode {
  const { t } = useTranslation('loads');
  const { staff } = useUser();
  const filter = useDateFilter();
  const query = trpc.loads.notes.useInfiniteQuery(filter.days, filter.paging);
  const columns: DatedColumn<NoteSummary>[] = [
    {
      header: t(staff ? 'agent' : 'note.title'),
      kind: 'title',
      cell: ({ load, agentName }) => (staff && agentName) || t('note.loadOf', { at: load.receivedAt }),
    },
    { header: t('date'), cell: ({ load }) => <RowTime at={load.receivedAt} /> },
    { header: t('waybill.status'), kind: 'status', cell: ({ load }) => <Outcome load={load} /> },
    {
      header: t('note.received'),
      kind: 'figure',
      cell: ({ load }) => <Weight grams={sumOf(load.materials, ({ receivedGrams }) => receivedGrams)} />,
    },
    { header: t('note.worth'), kind: 'sum', cell: ({ load }) => <Money kobo={load.soldKobo} /> },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t('notes')}
      columns={columns}
      dateOf={({ load }) => load.receivedAt}
      linkOf={({ load }) => notePath(load.id)}
      empty={
        <EmptyState icon={FileText} title={t('empty')}>
          {t('note.emptyAdvice')}
        </EmptyState>
      }
      totals={({ totals }) =>
        totals && (
          <Total label={t('note.worth')} kobo={totals.soldKobo}>
            <p>{t('note.totals', { total: totals.count, receivedGrams: totals.receivedGrams })}</p>
            {totals.shortfallKobo > 0 && <p>{t('note.shortBy', { shortfallKobo: totals.shortfallKobo })}</p>}
          </Total>
        )
      }
    />
  );
}
