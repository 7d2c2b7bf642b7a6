import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { AwardNotices } from '../../../components/award-notices.tsx';
import { Page } from '../../../components/page.tsx';
import { useBusinessLines } from '../../../components/paper/business.tsx';
import { Paper } from '../../../components/paper/paper.tsx';
import { ProblemLink } from '../../../components/problem-link.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { ReceiptSheet, type ReceiptView } from './receipt-sheet.tsx';
import { useStatus } from './use-status.ts';

function Receipt({ receipt }: { receipt: ReceiptView }): ReactNode {
  const { t } = useTranslation('receipts');
  const { number, weightGrams, totalKobo, checkUrl, money } = receipt;
  const { label, notes } = useStatus(receipt);
  const sold = t('shared', { number, weightGrams, totalKobo });
  const standing = money.status === 'paid' && !notes ? sold : `${sold} ${label}. ${notes}`.trim();
  const text = [standing, ...useBusinessLines(receipt.business)].join('\n');
  return (
    <Paper message={{ text, url: checkUrl }}>
      <ReceiptSheet receipt={receipt} />
    </Paper>
  );
}

export function ReceiptScreen(): ReactNode {
  const { t } = useTranslation('receipts');
  const { binId = '' } = useParams();
  const query = trpc.receipts.get.useQuery({ binId });
  return (
    <Page title={t('title')}>
      <QueryState query={query}>
        {(receipt) => (
          <>
            <AwardNotices awards={receipt.awards} />
            <Receipt receipt={receipt} />
            <ProblemLink binId={binId} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
