import type { BinSummary, SaleView } from '@tunlo/contracts/cart/views';
import { CircleCheck, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';

export function isPaymentCancelled({ dues }: SaleView): boolean {
  return dues.some((due) => due.kind === 'sale' && due.status === 'cancelled');
}

export function PaymentBadge({ bin: { sale } }: { bin: BinSummary }): ReactNode {
  const { t } = useTranslation('selling');
  if (sale?.sellerPaid)
    return (
      <Badge tone="good" icon={CircleCheck}>
        {t('status.paid')}
      </Badge>
    );
  if (sale && isPaymentCancelled(sale)) return <Badge tone="bad">{t('status.cancelled')}</Badge>;
  return (
    <Badge tone="waiting" icon={Clock}>
      {t('status.pending')}
    </Badge>
  );
}
