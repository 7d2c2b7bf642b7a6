import type { CollectionRequest } from '@tunlo/contracts/cart/collection-form';
import type { MyBin } from '@tunlo/contracts/cart/views';
import type { Point } from '@tunlo/nigeria/distance';
import type { Place } from '@tunlo/nigeria/places';
import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { useMyBin } from '../../../lib/offline/use-my-bin.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AgentTable } from './agent-table.tsx';
import { BinStanding } from './directory.tsx';
import { OtherPricesDialog } from './other-prices-dialog.tsx';
import { useSelection } from './use-selection.ts';

interface CollectorsProps {
  place: Place;
  near: Point | undefined;
  ask: (send: (request: CollectionRequest) => void) => void;
}

/** Says whether more goods would bring someone. */
function NobodyComes({ place, weightGrams }: { place: Place; weightGrams: number }): ReactNode {
  const { t } = useTranslation('collections');
  const query = trpc.agents.directory.useQuery({ ...place, collectGrams: Number.MAX_SAFE_INTEGER });
  const carry = (
    <ButtonLink to="/dashboard/get_agent" variant="secondary">
      {t('request.carry')}
    </ButtonLink>
  );
  return (
    <QueryState query={query}>
      {({ items }) => {
        const minimums = items.flatMap(({ collects }) => collects?.minimumGrams ?? []);
        return (
          <EmptyState
            icon={MapPinOff}
            title={t('request.nobody', { lga: place.lga, weightGrams })}
            action={carry}
          >
            {minimums.length > 0 && t('request.tooLight', { minimumGrams: Math.min(...minimums) })}
          </EmptyState>
        );
      }}
    </QueryState>
  );
}

function ForBin({ bin, place, near, ask }: CollectorsProps & { bin: MyBin }): ReactNode {
  const { t } = useTranslation('collections');
  const query = trpc.agents.directory.useInfiniteQuery(
    { ...place, near, collectGrams: bin.weightGrams },
    { getNextPageParam: ({ nextCursor }) => nextCursor },
  );
  const pages = query.data?.pages ?? [];
  const selection = useSelection(bin, pages);
  const agents = pages.flatMap(({ items }) => items);
  const select = (agentId: string): void => ask((request) => selection.select(agentId, request));
  return (
    <>
      <QueryState query={query}>
        {() =>
          agents.length === 0 ? (
            <NobodyComes place={place} weightGrams={bin.weightGrams} />
          ) : (
            <>
              <AgentTable
                agents={agents}
                distances={near ? 'measured' : 'hidden'}
                selection={{ ...selection, select }}
                selectLabel={t('request.ask')}
              />
              <LoadMore query={query} />
            </>
          )
        }
      </QueryState>
      {selection.otherPrices && <OtherPricesDialog {...selection.otherPrices} />}
    </>
  );
}

/** The agents who would come to a place for the seller's bin. */
export function Collectors(props: CollectorsProps): ReactNode {
  const query = useMyBin();
  return (
    <QueryState query={query}>
      {(bin) => (
        <>
          {(bin.submission || bin.lines.length === 0) && <BinStanding bin={bin} />}
          {bin.lines.length > 0 && <ForBin bin={bin} {...props} />}
        </>
      )}
    </QueryState>
  );
}
