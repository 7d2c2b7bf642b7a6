import { isCashMissing, type Standing, type PaymentStatus as Status } from '@tunlo/contracts/cart/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { MoneyNotes } from '../../../components/money-notes.tsx';

const tones: Partial<Record<Status, Tone>> = {
  paid: 'good',
  part_paid: 'neutral',
  failed: 'bad',
  cancelled: 'neutral',
};

export function PaymentStatus({ money }: { money: Standing }): ReactNode {
  const { t } = useTranslation('operator');
  const { status } = money;
  if (isCashMissing(money)) return <Badge>{t('moneyStatuses.cashMissing')}</Badge>;
  return (
    <>
      <Badge tone={tones[status] ?? 'waiting'}>
        {t(`moneyStatuses.${status === 'on_its_way' ? 'paying' : status}`)}
      </Badge>
      <MoneyNotes money={money} />
    </>
  );
}
