import { isCashMissing, type Standing } from '@tunlo/contracts/cart/money';
import { CircleCheck, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';

export function PaymentBadge({ money }: { money: Standing }): ReactNode {
  const { t } = useTranslation('selling');
  const { status } = money;
  if (isCashMissing(money)) return <Badge>{t('status.cashMissing')}</Badge>;
  if (status === 'paid')
    return (
      <Badge tone="good" icon={CircleCheck}>
        {t('status.paid')}
      </Badge>
    );
  if (status === 'part_paid') return <Badge>{t('status.partPaid')}</Badge>;
  if (status === 'cancelled') return <Badge tone="bad">{t('status.cancelled')}</Badge>;
  return (
    <Badge tone="waiting" icon={Clock}>
      {t('status.pending')}
    </Badge>
  );
}
