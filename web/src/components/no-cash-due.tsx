import { keptKobo } from '@tunlo/contracts/cart/money';
import type { SaleView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from './notice.tsx';

/** A transfer's standing, for the agent who has its seller in front of them. */
export function NoCashDue({ sale, isWalkIn }: { sale: SaleView; isWalkIn: boolean }): ReactNode {
  const { t } = useTranslation('buying');
  const totalKobo = keptKobo(sale.money.seller);
  const hasFailed = isWalkIn && sale.money.seller.status === 'failed';
  const standing = sale.sellerPaid ? 'cash.transferMade' : 'cash.transferComing';
  return (
    <Notice tone={hasFailed ? 'waiting' : 'good'} title={t('cash.noneDue')}>
      {totalKobo > 0 && <p>{t(hasFailed ? 'cash.transferFailed' : standing, { totalKobo })}</p>}
    </Notice>
  );
}
