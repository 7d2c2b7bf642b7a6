import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QrCode } from '../../../components/qr-code.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import styles from './receipt.module.css';
import { type Fact, ReceiptBody } from './receipt-body.tsx';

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
    <article className={styles.sheet}>
      <p className={styles.brand} translate="no">
        Tunlo
      </p>
      <ReceiptBody receipt={receipt} facts={facts} />
      <figure className={styles.check}>
        <QrCode text={checkUrl} label={t('qrCode')} />
        <figcaption>
          <a href={checkUrl}>{t('scan')}</a>
        </figcaption>
      </figure>
    </article>
  );
}
