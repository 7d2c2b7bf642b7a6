import type { DispatchView, InvoiceStatus } from '@tunlo/contracts/settlement/selling';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';

const tones: Record<InvoiceStatus, Tone> = {
  unpaid: 'waiting',
  partPaid: 'waiting',
  overdue: 'bad',
  paid: 'good',
  credited: 'neutral',
  cancelled: 'neutral',
  overpaid: 'waiting',
};

export function StatusBadge({ status, daysOverdue }: DispatchView): ReactNode {
  const { t } = useTranslation('invoices');
  return <Badge tone={tones[status]}>{t(`statuses.${status}`, { count: daysOverdue })}</Badge>;
}
