import type { PaymentStatus } from '@tunlo/contracts/cart/money';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { MoneyNotes, Note } from '../../../components/money-notes.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import { Status } from './columns.tsx';

/** The goods count as in the agent's store until staff have received them. */
export function PickupBadge({ bin: { status } }: { bin: BinSummary }): ReactNode {
  const { t } = useTranslation(['buying', 'common']);
  if (status === 'voided') return <Badge tone="bad">{t('status.voided')}</Badge>;
  if (status === 'received') return <Badge tone="good">{t('status.delivered')}</Badge>;
  return (
    <>
      <Badge tone="waiting">{t('status.inStore')}</Badge>
      {status === 'delivered' && <Note>{t('common:awaitingReceipt')}</Note>}
    </>
  );
}

function StatusBadge({ status }: { status: PaymentStatus }): ReactNode {
  const { t } = useTranslation('buying');
  if (status === 'paid') return <Status tone="good">{t('status.paid')}</Status>;
  if (status === 'part_paid') return <Badge>{t('status.partlyPaid')}</Badge>;
  if (status === 'cancelled') return <Badge>{t('status.voided')}</Badge>;
  return <Badge tone="waiting">{t('status.processing')}</Badge>;
}

/** Whether the agent has been paid, and what is in the way if not. */
export function PaymentBadge({ bin: { sale } }: { bin: BinSummary }): ReactNode {
  const say = usePhrase();
  const money = sale?.money.agent;
  if (!money) return null;
  return (
    <>
      <StatusBadge status={money.status} />
      <MoneyNotes money={money} />
      {money.reason && <Note>{say(money.reason)}</Note>}
    </>
  );
}
