import { formatNairaShort } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './price-tag.module.css';

export function PriceTag({ koboPerKg, large }: { koboPerKg: number; large?: boolean }): ReactNode {
  const { t } = useTranslation('catalogue');
  return (
    <p className={styles.tag} data-large={large}>
      <strong>{formatNairaShort(koboPerKg)}</strong> <span className="muted">{t('card.perKg')}</span>
    </p>
  );
}
