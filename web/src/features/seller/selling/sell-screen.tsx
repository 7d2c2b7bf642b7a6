import type { BinView, MyBin } from '@tunlo/contracts/cart/views';
import { formatDateTime } from '@tunlo/units/time';
import { Store } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { WithAside } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { ReturnedNotice } from '../../../components/returned-notice.tsx';
import { SaleSteps, stepDone } from '../../../components/sale-steps.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { Timeline } from '../../../components/timeline.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { AgentPanel } from './agent-panel.tsx';
import { Offer } from './offer.tsx';
import { Sold } from './sold.tsx';

/** The chat between this submission's seller and agent. */
type Chat = (submissionId: string) => ReactNode;

/** What other features add to the screen. */
type Panels = { chat: Chat; collection: (bin: BinView) => ReactNode };

function NoAgent({ bin }: { bin: MyBin }): ReactNode {
  const { t } = useTranslation('selling');
  const action =
    bin.lines.length > 0 ? (
      <ButtonLink to="/dashboard/get_agent">{t('noAgent.choose')}</ButtonLink>
    ) : (
      <ButtonLink to="/dashboard/bin">{t('noAgent.bin')}</ButtonLink>
    );
  return (
    <>
      <ReturnedNotice bin={bin} />
      <EmptyState icon={Store} title={t('noAgent.title')} action={action}>
        {t('noAgent.advice')}
      </EmptyState>
    </>
  );
}

function Sale({ bin, chat, collection }: Panels & { bin: BinView }): ReactNode {
  const { t } = useTranslation('selling');
  const { submission, sale } = bin;
  if (!submission) return <NoAgent bin={bin} />;
  const aside = (
    <>
      {bin.status !== 'submitted' && collection(bin)}
      <AgentPanel bin={bin} agentId={submission.agentId} />
      {!bin.walkIn && chat(submission.id)}
      <Card title={t('sale.timeline')}>
        <Timeline entries={bin.timeline} />
      </Card>
    </>
  );
  return (
    <WithAside aside={aside}>
      {bin.sale?.money.seller.status !== 'cancelled' && <SaleSteps done={stepDone(bin)} />}
      {bin.status === 'submitted' && collection(bin)}
      {sale ? (
        <Sold bin={bin} sale={sale} />
      ) : (
        <Offer key={submission.id} bin={bin} submission={submission} />
      )}
    </WithAside>
  );
}

/** One bin, from its submission to its payment. */
export function SaleScreen({
  binId,
  known,
  ...panels
}: Panels & { binId: string; known?: BinView }): ReactNode {
  const { t, i18n } = useTranslation('selling');
  const query = trpc.bin.get.useQuery({ binId }, { initialData: known });
  // The cache may hold an older state than the one just read.
  const data = known ?? query.data;
  const sale = data?.sale;
  const heading = sale
    ? {
        title: t('saleTitle', { number: sale.number }),
        lead: formatDateTime(sale.soldAt, i18n.language),
        back: { to: '/dashboard/sell_history', label: t('history.title') },
      }
    : { title: t('title') };
  return (
    <Page {...heading}>
      <QueryState query={query}>{(bin) => <Sale bin={data ?? bin} {...panels} />}</QueryState>
    </Page>
  );
}

/**
 * The user's live bin. Selling it starts an empty one, so its id is kept in the browser's history:
 * the screen then goes on to show the sale, also after a reload.
 */
export function SellScreen(panels: Panels): ReactNode {
  const { t } = useTranslation('selling');
  const { pathname, state } = useLocation();
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const keptId: string | undefined = state?.binId;
  const query = trpc.bin.mine.useQuery();
  const { data: mine } = query;
  const [cameFresh] = useState(!query.isStale);
  const isFresh = cameFresh || query.isFetchedAfterMount;
  const live = useMemo(
    () => (!keptId && isFresh && mine?.id && mine.submission ? { ...mine, id: mine.id } : undefined),
    [keptId, isFresh, mine],
  );

  useEffect(() => {
    if (!live) return;
    utils.bin.get.setData({ binId: live.id }, live);
    void navigate(pathname, { replace: true, state: { binId: live.id } });
  }, [live, navigate, pathname, utils]);

  const binId = keptId ?? live?.id;
  if (binId) return <SaleScreen binId={binId} known={live} {...panels} />;
  return (
    <Page title={t('title')}>
      <QueryState query={query}>
        {(bin) => (bin.submission || !isFresh ? <SkeletonRows /> : <NoAgent bin={bin} />)}
      </QueryState>
    </Page>
  );
}
