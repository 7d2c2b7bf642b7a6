import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { Page } from '@tunlo/contracts/page';
import type { ComponentProps, ReactNode } from 'react';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { QueryState } from '../../../components/query-state.tsx';

type Pages = { pages: Page<BinSummary>[] };

export const paging = { getNextPageParam: (page: Page<BinSummary>): string | null => page.nextCursor };

export function binsOf(data: Pages | undefined): BinSummary[] {
  return data?.pages.flatMap((page) => page.items) ?? [];
}

interface BinTableProps {
  caption: string;
  query: ComponentProps<typeof QueryState<Pages>>['query'] & ComponentProps<typeof LoadMore>['query'];
  columns: Column<BinSummary>[];
  empty: ReactNode;
  /** Shown above the rows, when there are any. */
  children?: ReactNode;
}

export function BinTable({ caption, query, columns, empty, children }: BinTableProps): ReactNode {
  return (
    <QueryState query={query}>
      {(data) =>
        binsOf(data).length === 0 ? (
          empty
        ) : (
          <>
            {children}
            <DataTable caption={caption} columns={columns} rows={binsOf(data)} rowKey={(bin) => bin.id} />
            <LoadMore query={query} />
          </>
        )
      }
    </QueryState>
  );
}
