import type { PayoutStatus } from '@tunlo/contracts/settlement/dues';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';

type Status = DueStatus | PayoutStatus;

const tones: Partial<Record<Status, Tone>> = {
  paid: 'good',
  failed: 'bad',
  reversed: 'bad',
  cancelled: 'neutral',
};

export function MoneyBadge({ status }: { status: Status }): ReactNode {
  const { t } = useTranslation('operator');
  return <Badge tone={tones[status] ?? 'waiting'}>{t(`moneyStatuses.${status}`)}</Badge>;
}
