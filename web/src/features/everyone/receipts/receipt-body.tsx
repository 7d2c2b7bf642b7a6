import type { PublicReceipt } from '@tunlo/contracts/cart/receipts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Money, Weight, When } from '../../../components/figures.tsx';
import { useName } from '../../../lib/use-words.ts';
import styles from './receipt.module.css';
import { useStatus } from './use-status.ts';

export type Fact = [label: string, value: ReactNode];

function Lines({ receipt }: { receipt: PublicReceipt }): ReactNode {
  const { t } = useTranslation('receipts');
  const nameOf = useName();
  return (
    <ul className={styles.lines}>
      {receipt.lines.map(({ productId, names, weightGrams, koboPerKg, amountKobo }) => (
        <li key={productId}>
          <strong>{nameOf(names)}</strong>
          <span>{t('weighedAt', { weightGrams, koboPerKg })}</span>
          <Money kobo={amountKobo} />
        </li>
      ))}
    </ul>
  );
}

/** What the paper and the public page have in common, laid out alike so that they are easy to compare. */
export function ReceiptBody({ receipt, facts = [] }: { receipt: PublicReceipt; facts?: Fact[] }): ReactNode {
  const { t } = useTranslation('receipts');
  const { label: status, notes } = useStatus(receipt);
  const shown: Fact[] = [
    [t('date'), <When key="date" at={receipt.soldAt} />],
    ...facts.filter(([, value]) => value),
    [t('status.label'), status],
  ];
  return (
    <>
      <h2 className={styles.number}>{t('numbered', { number: receipt.number })}</h2>
      {receipt.status === 'voided' && <p className={styles.voided}>{t('check.voided')}</p>}
      <dl className={styles.facts}>
        {shown.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Lines receipt={receipt} />
      <p className={styles.total}>
        <strong>{t('total')}</strong>
        <Weight grams={receipt.weightGrams} />
        <Money kobo={receipt.totalKobo} />
      </p>
      {notes && <p className={styles.notes}>{notes}</p>}
    </>
  );
}
