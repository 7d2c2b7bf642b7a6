import type { SaleDisputes } from '@tunlo/contracts/cart/disputes';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { salePath, validatePath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { DisputeCard } from './dispute-card.tsx';
import { ReportForm } from './report-form.tsx';

function OneDispute({ disputeId }: { disputeId: string }): ReactNode {
  const query = trpc.disputes.get.useQuery({ disputeId });
  return <QueryState query={query}>{(dispute) => <DisputeCard dispute={dispute} />}</QueryState>;
}

function Problems({ binId, disputes, obstacle }: SaleDisputes & { binId: string }): ReactNode {
  const say = usePhrase();
  return (
    <>
      {disputes.map(({ id }) => (
        <OneDispute key={id} disputeId={id} />
      ))}
      {!obstacle && <ReportForm binId={binId} isAnother={disputes.length > 0} />}
      {obstacle && disputes.length === 0 && <Notice>{say(obstacle)}</Notice>}
    </>
  );
}

/** One sale's disputes, and the way to open one. */
export function ProblemsScreen(): ReactNode {
  const { t } = useTranslation(['disputes', 'common']);
  const { binId = '' } = useParams();
  const query = trpc.disputes.ofSale.useQuery({ binId });
  const { side, disputes: [latest] = [] } = query.data ?? {};
  const back = side
    ? { to: (side === 'seller' ? salePath : validatePath)(binId), label: t('backToSale') }
    : undefined;
  return (
    <Page
      title={latest ? t('title', { number: latest.saleNumber }) : t('common:reportProblem')}
      number={latest?.saleNumber}
      back={back}
      narrow
    >
      <QueryState query={query}>{(found) => <Problems binId={binId} {...found} />}</QueryState>
    </Page>
  );
}
