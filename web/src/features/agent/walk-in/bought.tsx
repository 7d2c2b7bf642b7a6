import type { BinView, SaleView } from '@tunlo/contracts/cart/views';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { CashToHandOver } from '../../../components/cash-to-hand-over.tsx';
import { Columns } from '../../../components/layout.tsx';
import { NoCashDue } from '../../../components/no-cash-due.tsx';
import { Notice } from '../../../components/notice.tsx';
import { ReceiptLink } from '../../../components/receipt-link.tsx';
import { receiptPath, walkInPath } from '../../../lib/paths.ts';
import { useIsStopped } from '../../../lib/use-is-stopped.ts';
import { LineList } from './line-list.tsx';

export function Bought({ bin, sale }: { bin: BinView; sale: SaleView }): ReactNode {
  const { t } = useTranslation('walk-in');
  const noSms = useIsStopped('sms');
  // The button that made the sale is below the fold on a phone, and the sum to hand over is at the top.
  useEffect(() => void window.scrollTo(0, 0), []);
  // Once the goods have gone or the sale is cancelled, its receipt says how it stands.
  if (bin.status !== 'sold') return <Navigate to={receiptPath(bin.id)} replace />;
  const inCash = sale.payment.method === 'cash';
  return (
    <>
      {inCash ? <CashToHandOver bin={bin} /> : <NoCashDue sale={sale} isWalkIn />}
      <Notice tone="good" title={t('sold.title', { number: sale.number })}>
        {t(bin.walkIn?.noCode || noSms ? 'sold.tell' : 'sold.texted')}
      </Notice>
      <Columns>
        <ButtonLink to={walkInPath()} variant={sale.cashHandedAt || !inCash ? 'primary' : 'secondary'}>
          {t('sold.next')}
        </ButtonLink>
        <ReceiptLink binId={bin.id} />
      </Columns>
      <Card title={t('goods.weighed')}>
        <LineList lines={bin.lines} />
      </Card>
    </>
  );
}
