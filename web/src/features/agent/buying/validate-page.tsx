import type { BinView } from '@tunlo/contracts/cart/views';
import { PackageX } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { isCashDue } from '../../../components/cash-to-hand-over.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SaleSteps, stepDone } from '../../../components/sale-steps.tsx';
import { Timeline } from '../../../components/timeline.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { BIN_PARAM, PENDING_PATH, validatePath, walkInPath } from '../../../lib/paths.ts';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { BoughtBin } from './bought-bin.tsx';
import { useSellerName } from './columns.tsx';
import { NothingPending } from './pending-page.tsx';
import { SellerCard } from './seller-card.tsx';
import { WaitingBin } from './waiting-bin.tsx';

type Chat = (submissionId: string) => ReactNode;

/** What other features add to the screen. */
type Panels = { chat: Chat; collection: (bin: BinView) => ReactNode };

const GONE = ['cart.notYours', 'cart.binNotFound'];

function Frame({ bin, children }: { bin?: BinView; children: ReactNode }): ReactNode {
  const { t } = useTranslation('buying');
  const sellerName = useSellerName();
  return (
    <Page
      title={bin?.sale ? t('bought.heading', { number: bin.sale.number }) : t('validate.title')}
      number={bin?.sale?.number}
      lead={bin && t('validate.lead', { name: sellerName(bin) })}
      back={{ to: PENDING_PATH, label: t('pending.title') }}
    >
      {children}
    </Page>
  );
}

function BinGone(): ReactNode {
  const { t } = useTranslation('buying');
  const action = <ButtonLink to={PENDING_PATH}>{t('history.seePending')}</ButtonLink>;
  return (
    <EmptyState icon={PackageX} title={t('validate.gone')} action={action}>
      {t('validate.goneAdvice')}
    </EmptyState>
  );
}

function OneBin({ binId, chat, collection }: Panels & { binId: string }): ReactNode {
  const { t } = useTranslation('buying');
  const user = useUser();
  const query = trpc.buying.get.useQuery({ binId });
  // An agent may read a bin that they filled themselves, but it is not theirs to weigh.
  const notMine = query.data !== undefined && query.data.submission?.agentId !== user.id;
  if (notMine || GONE.includes(errorResponseOf(query.error)?.refusal?.code ?? '')) {
    return (
      <Frame>
        <BinGone />
      </Frame>
    );
  }
  if (query.data?.actions.includes('sellWalkIn')) return <Navigate to={walkInPath(binId)} replace />;
  return (
    <Frame bin={query.data}>
      <QueryState query={query}>
        {(bin) => (
          <Fragment key={bin.submission?.id}>
            {bin.status !== 'voided' && <SaleSteps done={isCashDue(bin) ? 'sold' : stepDone(bin)} />}
            {bin.status === 'submitted' && collection(bin)}
            {bin.sale ? <BoughtBin bin={bin} sale={bin.sale} /> : <WaitingBin bin={bin} />}
            <Columns>
              <Stack>
                <SellerCard bin={bin} />
                {bin.status !== 'submitted' && collection(bin)}
                {bin.submission && bin.seller.id && chat(bin.submission.id)}
              </Stack>
              <Card title={t('validate.timeline')}>
                <Timeline entries={bin.timeline} />
              </Card>
            </Columns>
          </Fragment>
        )}
      </QueryState>
    </Frame>
  );
}

/** An address that names no bin leads to the latest one that waits. */
function LatestBin(): ReactNode {
  const query = trpc.buying.pending.useQuery({ limit: 1 }, { gcTime: 0 });
  return (
    <Frame>
      <QueryState query={query}>
        {({ items: [bin] }) => (bin ? <Navigate to={validatePath(bin.id)} replace /> : <NothingPending />)}
      </QueryState>
    </Frame>
  );
}

export function ValidatePage(panels: Panels): ReactNode {
  const [params] = useSearchParams();
  const binId = params.get(BIN_PARAM);
  return binId ? <OneBin binId={binId} {...panels} /> : <LatestBin />;
}
