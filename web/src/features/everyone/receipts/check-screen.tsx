import type { PublicReceipt } from '@tunlo/contracts/cart/receipts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { Sheet } from '../../../components/paper/sheet.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ReceiptBody } from './receipt-body.tsx';

/** The link is malformed, or opens nothing. Any other failure says nothing about the receipt. */
const WRONG_LINK = [400, 404];

function Confirmed({ receipt }: { receipt: PublicReceipt }): ReactNode {
  const { t } = useTranslation(['receipts', 'common']);
  return (
    <>
      {receipt.status !== 'voided' && (
        <Notice tone="good" title={t('check.genuine')}>
          {t('check.compare')}
        </Notice>
      )}
      <Sheet branded={false}>
        <ReceiptBody receipt={receipt} />
      </Sheet>
      <p className="muted">
        <Link to="/dashboard/sell_history">{t('common:reportProblem')}</Link>. {t('check.reportAdvice')}
      </p>
    </>
  );
}

/** Where a receipt's QR code leads. It is the same for anyone, signed in or not. */
export function CheckScreen(): ReactNode {
  const { t } = useTranslation('receipts');
  const { number = '', key = '' } = useParams();
  const query = trpc.receipts.check.useQuery({ number, key });
  return (
    <Page title={t('check.title')}>
      <meta name="robots" content="noindex" />
      {WRONG_LINK.includes(errorResponseOf(query.error)?.status ?? 0) ? (
        <Notice tone="bad" title={t('check.unknown')}>
          {t('check.unknownAdvice')}
        </Notice>
      ) : (
        <QueryState query={query}>{(receipt) => <Confirmed receipt={receipt} />}</QueryState>
      )}
    </Page>
  );
}
