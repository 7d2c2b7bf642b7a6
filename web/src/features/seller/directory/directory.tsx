import type { MyBin } from '@tunlo/contracts/cart/views';
import type { Point } from '@tunlo/nigeria/distance';
import { centreOf } from '@tunlo/nigeria/places';
import { MapPin, MapPinOff, Truck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SaleSteps } from '../../../components/sale-steps.tsx';
import { useMyBin } from '../../../lib/offline/use-my-bin.ts';
import { COLLECTION_PATH, sellPath } from '../../../lib/paths.ts';
import { type User, useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AgentTable } from './agent-table.tsx';
import { DirectoryFilters } from './directory-filters.tsx';
import { OtherPricesDialog } from './other-prices-dialog.tsx';
import { type Filters, noFilters, useFilters } from './use-filters.ts';
import { useSelection } from './use-selection.ts';

/** Where the sale stands, or why no agent can be selected. */
export function BinStanding({ bin }: { bin: MyBin | undefined }): ReactNode {
  const { t } = useTranslation('agents');
  if (bin?.submission) {
    return (
      <Notice tone="waiting" title={t('directory.binTaken')}>
        {t('directory.binTakenAdvice')}
        <Link to={sellPath(bin.submission.agentId)}>{t('directory.viewStatus')}</Link>
      </Notice>
    );
  }
  if (bin?.lines.length !== 0) return <SaleSteps done="bin" />;
  return (
    <Notice title={t('directory.binEmpty')}>
      <Link to="/dashboard">{t('directory.addProducts')}</Link>
    </Notice>
  );
}

function NoAgents({ onClear }: { onClear: (() => void) | undefined }): ReactNode {
  const { t } = useTranslation('agents');
  const clear = onClear && (
    <Button variant="secondary" onClick={onClear}>
      {t('directory.clearFilters')}
    </Button>
  );
  return (
    <EmptyState icon={MapPinOff} title={t('directory.empty')} action={clear}>
      {t(onClear ? 'directory.emptyFiltered' : 'directory.emptyAdvice')}
    </EmptyState>
  );
}

/** With no position, agents are ordered from the seller's home, unless the filters name somewhere else. */
function originOf(home: User['home'], { state, lga }: Filters): Point | undefined {
  if (!home || lga) return undefined;
  // The middle of a state tells its neighbours from far states, but cannot order its own agents.
  return !state || (state === home.state && home.lga) ? centreOf(home) : undefined;
}

export function Directory(): ReactNode {
  const { t } = useTranslation('agents');
  const { home } = useUser();
  const [filters, setFilters] = useFilters(home?.state);
  const [near, setNear] = useState<Point>();
  const bin = useMyBin().data;
  const query = trpc.agents.directory.useInfiniteQuery(
    { ...filters, near: near ?? originOf(home, filters), orElsewhere: true },
    { getNextPageParam: ({ nextCursor }) => nextCursor },
  );
  const pages = query.data?.pages ?? [];
  const selection = useSelection(bin, pages);
  const agents = pages.flatMap(({ items }) => items);
  const elsewhere = pages[0]?.elsewhere === true;
  const estimated = elsewhere ? 'estimated' : 'hidden';
  const narrowed = filters.openNow || filters.verifiedOnly;

  const collection = bin?.status === 'open' && bin.lines.length > 0 && (
    <ButtonLink to={COLLECTION_PATH} variant="secondary" icon={Truck}>
      {t('directory.collect')}
    </ButtonLink>
  );

  return (
    <Page title={t('directory.title')} lead={t('directory.lead')} actions={collection}>
      <BinStanding bin={bin} />
      {!home && !filters.state && !near && <Notice icon={MapPin}>{t('directory.whereAreYou')}</Notice>}
      <DirectoryFilters filters={filters} onChange={setFilters} near={near} onNear={setNear} />
      <QueryState query={query}>
        {() =>
          agents.length === 0 ? (
            <NoAgents onClear={narrowed ? () => setFilters(noFilters) : undefined} />
          ) : (
            <>
              {elsewhere && (
                <Notice
                  icon={MapPin}
                  title={t(narrowed ? 'directory.elsewhereFiltered' : 'directory.elsewhere', {
                    place: filters.lga ?? filters.state,
                  })}
                >
                  {t('directory.elsewhereAdvice')}
                </Notice>
              )}
              <AgentTable agents={agents} distances={near ? 'measured' : estimated} selection={selection} />
              <LoadMore query={query} />
            </>
          )
        }
      </QueryState>
      {selection.otherPrices && <OtherPricesDialog {...selection.otherPrices} />}
    </Page>
  );
}
