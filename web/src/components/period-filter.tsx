import { type Period, periods } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './segments.module.css';

interface PeriodFilterProps {
  /** No period means all time. */
  value: Period | undefined;
  onChange: (period: Period | undefined) => void;
}

export function PeriodFilter({ value, onChange }: PeriodFilterProps): ReactNode {
  const { t } = useTranslation('common');
  return (
    <fieldset className={styles.segments} aria-label={t('period.label')}>
      {[undefined, ...periods].map((period) => (
        <button
          key={period ?? 'all'}
          type="button"
          className={styles.segment}
          aria-pressed={period === value}
          onClick={() => onChange(period)}
        >
          {t(`period.${period ?? 'all'}`)}
        </button>
      ))}
    </fieldset>
  );
}
