import { useQueries } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Page } from '../../../components/page.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useFilter } from '../parts/address.ts';
import { LinkRows } from '../parts/link-rows.tsx';
import { Unanswered } from '../parts/unanswered.tsx';
import { useHasRole, useRole } from '../parts/use-role.ts';
import { findPath } from '../paths.ts';
import { kinds, MOST_SHOWN } from './kinds.ts';

/** Each kind is asked for apart, so that a service that is down hides nothing of the others. */
function Results({ search, advice }: { search: string; advice: string }): ReactNode {
  const { t } = useTranslation('operator');
  const { operator } = trpc.useUtils().client;
  const hasRole = useHasRole();
  const offered = kinds.filter(({ roles }) => hasRole(roles));
  const queries = useQueries({
    queries: offered.map(({ name, find }) => ({
      // Shaped as tRPC's own keys are, by which live updates find it.
      queryKey: [['operator', 'search', name], search],
      queryFn: () => find(search, operator, t),
    })),
  });

  if (queries.every(({ isSuccess, data }) => isSuccess && data.items.length === 0)) {
    return (
      <EmptyState icon={SearchX} title={t('search.none')}>
        {advice}
      </EmptyState>
    );
  }
  return (
    <>
      {offered.map(({ name, service, section }, index) => {
        const query = queries[index];
        const title = t(`search.kinds.${name}`);
        if (query?.isError)
          return (
            <Unanswered
              key={name}
              title={t('search.failed', { kind: title })}
              service={service}
              query={query}
            />
          );
        const { items = [], nextCursor } = query?.data ?? {};
        const more = { to: findPath(section, search), label: t('search.more', { kind: title }) };
        const hasMore = nextCursor || items.length > MOST_SHOWN;
        return (
          <LinkRows
            key={name}
            title={title}
            rows={items.slice(0, MOST_SHOWN)}
            more={hasMore ? more : undefined}
          />
        );
      })}
      {queries.some(({ isPending }) => isPending) && <SkeletonRows count={2} />}
    </>
  );
}

export function SearchPage(): ReactNode {
  const { t } = useTranslation('operator');
  const search = useFilter('find')[0].trim();
  const advice = t(`search.advice.${useRole()}`);
  return (
    <Page title={t('sections.search')} lead={search && t('search.lead', { search })}>
      {search ? (
        <Results search={search} advice={advice} />
      ) : (
        <EmptyState icon={Search} title={t('search.start')}>
          {advice}
        </EmptyState>
      )}
    </Page>
  );
}
