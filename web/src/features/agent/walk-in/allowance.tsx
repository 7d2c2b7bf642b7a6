import type { NoCodeAllowance } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';

export function isPast(allowance: NoCodeAllowance | null, totalKobo: number): boolean {
  return allowance ? totalKobo > allowance.leftKobo : false;
}

type AllowanceProps = { allowance: NoCodeAllowance | null; totalKobo: number };

/** What the agent may still buy today with no code, as a warning where this sale is more. */
export function Allowance({ allowance, totalKobo }: AllowanceProps): ReactNode {
  const { t } = useTranslation('walk-in');
  if (!allowance) return null;
  const left = t('noCode.left', allowance);
  if (!isPast(allowance, totalKobo)) return <p className="muted">{left}</p>;
  return (
    <Notice tone="waiting" title={t('noCode.spent')}>
      {left}
    </Notice>
  );
}
