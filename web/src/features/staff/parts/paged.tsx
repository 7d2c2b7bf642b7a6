import type { Page } from '@tunlo/contracts/page';
import type { ComponentProps, ReactNode } from 'react';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Stack } from '../../../components/layout.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { QueryState } from '../../../components/query-state.tsx';

/** The options of every `useInfiniteQuery` here. */
export const byCursor = { getNextPageParam: (page: Page<unknown>): string | null => page.nextCursor };

interface PagedProps<Row> {
  query: ComponentProps<typeof LoadMore>['query'] &
    ComponentProps<typeof QueryState<{ pages: Page<Row>[] }>>['query'];
  empty: { title: string; advice: string };
}

/** A list's loading, empty and error states, and its button for more. */
export function Paged<Row>({
  query,
  empty,
  children,
}: PagedProps<Row> & { children: (rows: Row[]) => ReactNode }): ReactNode {
  return (
    <QueryState query={query}>
      {({ pages }) => {
        const rows = pages.flatMap((page) => page.items);
        return (
          <Stack>
            {rows.length > 0 ? children(rows) : <EmptyState title={empty.title}>{empty.advice}</EmptyState>}
            <LoadMore query={query} />
          </Stack>
        );
      }}
    </QueryState>
  );
}

interface PagedTableProps<Row> extends PagedProps<Row> {
  caption: string;
  columns: Column<NoInfer<Row>>[];
  rowKey: (row: NoInfer<Row>) => string;
}

export function PagedTable<Row>({ query, empty, ...table }: PagedTableProps<Row>): ReactNode {
  return (
    <Paged query={query} empty={empty}>
      {(rows) => <DataTable {...table} rows={rows} />}
    </Paged>
  );
}
