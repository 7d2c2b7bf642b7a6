import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Fact, Sheet, SheetCode } from '../../../components/paper/sheet.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import { ReceiptBody } from './receipt-body.tsx';

export type ReceiptView = Outputs['receipts']['get'];

export function ReceiptSheet({ receipt }: { receipt: ReceiptView }): ReactNode {
  const { t } = useTranslation('receipts');
  const { walkIn, sellerName, agentName, place, account, method, checkUrl } = receipt;
  const facts: Fact[] = [
    [t('seller'), walkIn ? t('walkIn') : sellerName],
    [t('agent'), agentName],
    [t('place'), t('placeName', place)],
    [t('payment'), account ? t('toAccount', account) : t(method)],
  ];
  return (
    <Sheet>
      <ReceiptBody receipt={receipt} facts={facts} />
      <SheetCode url={checkUrl} label={t('qrCode')}>
        <a href={checkUrl}>{t('scan')}</a>
      </SheetCode>
    </Sheet>
  );
}
