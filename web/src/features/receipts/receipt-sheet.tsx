import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import type { Outputs } from '../../lib/trpc.ts';
import styles from './receipt.module.css';
import { type Fact, ReceiptBody } from './receipt-body.tsx';

export type ReceiptView = Outputs['receipts']['get'];

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('receipts');
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('qrCode')} shapeRendering="crispEdges">
      <path d={squares.join('')} />
    </svg>
  );
}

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
        <QrCode text={checkUrl} />
        <figcaption>
          <a href={checkUrl}>{t('scan')}</a>
        </figcaption>
      </figure>
    </article>
  );
}
