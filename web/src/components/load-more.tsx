import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showError } from '../lib/toast.ts';
import { Button } from './button.tsx';

interface PagedQuery {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: (options: { throwOnError: boolean }) => Promise<unknown>;
}

export function LoadMore({ query, label }: { query: PagedQuery; label?: string }): ReactNode {
  const { t } = useTranslation('common');
  if (!query.hasNextPage) return null;
  return (
    <Button
      variant="secondary"
      block
      busy={query.isFetchingNextPage}
      onClick={() => query.fetchNextPage({ throwOnError: true }).catch(showError)}
    >
      {label ?? t('loadMore')}
    </Button>
  );
}
