import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { usePhrase } from '../../lib/use-words.ts';
import styles from './buying.module.css';
import { Status } from './columns.tsx';

/** The goods count as in the agent's store until staff have received them. */
export function PickupBadge({ bin: { status } }: { bin: BinSummary }): ReactNode {
  const { t } = useTranslation('buying');
  if (status === 'voided') return <Badge tone="bad">{t('status.voided')}</Badge>;
  if (status === 'received') return <Badge tone="good">{t('status.delivered')}</Badge>;
  return <Badge tone="waiting">{t('status.inStore')}</Badge>;
}

/** Whether the agent has been paid, and what is in the way if not. */
export function PaymentBadge({ bin: { sale, status } }: { bin: BinSummary }): ReactNode {
  const { t } = useTranslation('buying');
  const say = usePhrase();
  if (!sale) return null;
  const owed = sale.dues.filter((due) => due.status !== 'paid' && due.status !== 'cancelled');
  const closed = owed.length === 0 && (status === 'voided' || sale.dues.length > 0);
  const somePaid = sale.dues.some((due) => due.status === 'paid');
  const reason = [...owed, ...sale.dues].find((due) => due.reason)?.reason;
  if (sale.agentPaid) return <Status tone="good">{t('status.paid')}</Status>;
  return (
    <>
      {closed ? (
        <Badge>{t(somePaid ? 'status.partlyPaid' : 'status.notPaid')}</Badge>
      ) : (
        <Badge tone="waiting">{t('status.processing')}</Badge>
      )}
      {reason && <span className={styles.reason}>{say(reason)}</span>}
    </>
  );
}
