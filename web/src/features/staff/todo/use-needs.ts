import { rolesWith } from '@tunlo/contracts/access';
import type { ServiceName } from '@tunlo/contracts/services';
import { trpc } from '../../../lib/trpc.ts';
import { useMayOpen } from '../parts/closed-sections.ts';
import { useHasRole } from '../parts/use-role.ts';
import {
  mostUrgentFirst,
  type Need,
  needsOfAgents,
  needsOfBooks,
  needsOfDebts,
  needsOfDeliveries,
  needsOfDepots,
  needsOfDisputes,
  needsOfMessages,
  needsOfMoney,
  needsOfSharedAccounts,
  needsOfStock,
} from './needs.ts';

/** More would bury what comes after them. */
const MOST_DELIVERIES = 8;

interface Source {
  service: ServiceName;
  query: {
    data: Need[] | undefined;
    error: unknown;
    isLoading: boolean;
    isFetching: boolean;
    refetch: () => unknown;
  };
}

interface Needs {
  needs: Need[];
  loading: boolean;
  failed: Source[];
  moreDeliveries: boolean;
}

/** A service that was asked twice is reported once, and asked both things again. */
function onePerService(failed: Source[]): Source[] {
  return [...new Map(failed.map((source) => [source.service, source])).values()].map(({ service, query }) => {
    const refetch = (): unknown => failed.map((other) => other.service === service && other.query.refetch());
    return { service, query: { ...query, refetch } };
  });
}

/** Each service is asked apart, so that one being down hides nothing of the others. */
export function useNeeds(): Needs {
  const hasRole = useHasRole();
  const mayOpen = useMayOpen();
  const { money, messages, agents, sales, stock } = trpc.operator;
  const deliveries = sales.deliveries.useQuery(
    { limit: MOST_DELIVERIES, oldestFirst: true },
    { enabled: hasRole(rolesWith.staff) },
  );
  const sources: Source[] = [
    {
      service: 'settlement',
      query: money.position.useQuery(undefined, { enabled: hasRole(rolesWith.books), select: needsOfMoney }),
    },
    {
      service: 'settlement',
      query: trpc.operator.books.attention.useQuery(undefined, {
        enabled: hasRole(rolesWith.books),
        select: needsOfBooks,
      }),
    },
    {
      service: 'settlement',
      query: trpc.operator.selling.debts.useQuery(undefined, {
        enabled: hasRole(rolesWith.books),
        select: needsOfDebts,
      }),
    },
    {
      service: 'settlement',
      query: stock.totals.useQuery(undefined, { enabled: hasRole(rolesWith.operator), select: needsOfStock }),
    },
    {
      service: 'settlement',
      query: money.sharedAccounts.useQuery(undefined, {
        enabled: hasRole(rolesWith.operator),
        select: needsOfSharedAccounts,
      }),
    },
    {
      service: 'cart',
      query: trpc.operator.disputes.backlog.useQuery(undefined, {
        enabled: hasRole(rolesWith.people),
        select: needsOfDisputes,
      }),
    },
    {
      service: 'agent',
      query: stock.depots.useQuery(undefined, {
        enabled: hasRole(rolesWith.operator),
        select: needsOfDepots,
      }),
    },
    { service: 'cart', query: { ...deliveries, data: needsOfDeliveries(deliveries.data?.items ?? []) } },
    {
      service: 'agent',
      query: agents.attention.useQuery(undefined, {
        enabled: hasRole(rolesWith.operator),
        select: needsOfAgents,
      }),
    },
    {
      service: 'notification',
      query: messages.attention.useQuery(undefined, {
        enabled: hasRole(rolesWith.people),
        select: needsOfMessages,
      }),
    },
  ];
  const failed = sources.filter(({ query }) => query.error);
  return {
    needs: mostUrgentFirst(sources.flatMap(({ query }) => query.data ?? []).filter(({ to }) => mayOpen(to))),
    loading: sources.some(({ query }) => query.isLoading),
    failed: onePerService(failed),
    moreDeliveries: Boolean(deliveries.data?.nextCursor),
  };
}
