import type { Page } from '@tunlo/contracts/page';
import { lagosDay } from '@tunlo/units/time';
import { CalendarDays } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DateFilter } from '../../lib/use-date-filter.ts';
import { Button } from '../button.tsx';
import { EmptyState } from '../empty-state.tsx';
import { Stack } from '../layout.tsx';
import { LoadMore } from '../load-more.tsx';
import { QueryState } from '../query-state.tsx';
import { DatePicker } from './date-picker.tsx';
import { DatedTable, type DatedTableProps } from './dated-table.tsx';

type AnyPage = Page<{ id: string }>;

interface DatedListProps<Answer extends AnyPage> extends DatedTableProps<NoInfer<Answer>['items'][number]> {
  filter: DateFilter;
  query: ComponentProps<typeof QueryState<{ pages: Answer[] }>>['query'] &
    ComponentProps<typeof LoadMore>['query'];
  /** Shown when there is nothing on any date. */
  empty: ReactNode;
  /** The title for a period with nothing in it, where the list has its own. */
  emptyPeriod?: string;
  /** Draws the server's totals for the whole filter, from the first page. */
  totals?: (first: NoInfer<Answer>) => ReactNode;
  /** Draws the server's sum for a day, from the first page that has a row of that day. */
  daySum?: (page: NoInfer<Answer>, day: string) => ReactNode;
}

function EmptyPeriod({ title, filter }: { title?: string; filter: DateFilter }): ReactNode {
  const { t } = useTranslation('lists');
  const showAll = (
    <Button variant="secondary" onClick={() => filter.choose('all')}>
      {t('showAll')}
    </Button>
  );
  return (
    <EmptyState icon={CalendarDays} title={title ?? t('empty')} action={showAll}>
      {t('emptyAdvice')}
    </EmptyState>
  );
}

/** A list that grows with trade: its date filter, its totals, and its rows by day, a page at a time. */
export function DatedList<Answer extends AnyPage>({
  filter,
  query,
  empty,
  emptyPeriod,
  totals,
  daySum,
  ...table
}: DatedListProps<Answer>): ReactNode {
  function draw({ pages }: { pages: Answer[] }): ReactNode {
    const [first] = pages;
    if (!first?.items.length)
      return filter.isSet ? <EmptyPeriod title={emptyPeriod} filter={filter} /> : empty;
    function sumOf(day: string): ReactNode {
      const page = pages.find(({ items }) => items.some((row) => lagosDay(table.dateOf(row)) === day));
      return page && daySum?.(page, day);
    }
    return (
      <>
        {totals?.(first)}
        <DatedTable {...table} rows={pages.flatMap((page) => page.items)} sumOf={sumOf} />
        <LoadMore query={query} />
      </>
    );
  }

  const hasNothingToFilter = !filter.isSet && query.data?.pages[0]?.items.length === 0;
  return (
    <Stack>
      {!hasNothingToFilter && <DatePicker filter={filter} />}
      {filter.isValid && <QueryState query={query}>{draw}</QueryState>}
    </Stack>
  );
}
