import { formatNaira } from '@tunlo/units/money';
import { formatDate, formatDateTime, type Instant } from '@tunlo/units/time';
import { formatKg } from '@tunlo/units/weight';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './figures.module.css';

type Size = 'md' | 'lg' | 'xl';

export function Money({ kobo, size }: { kobo: number; size?: Size }): ReactNode {
  return (
    <span className={styles.figure} data-size={size}>
      {formatNaira(kobo)}
    </span>
  );
}

export function Weight({ grams, size }: { grams: number; size?: Size }): ReactNode {
  return (
    <span className={styles.figure} data-size={size}>
      {formatKg(grams)}
    </span>
  );
}

/** `₦250 per kg` */
export function Rate({ koboPerKg }: { koboPerKg: number }): ReactNode {
  const { t } = useTranslation('common');
  return <span className={styles.plain}>{t('perKg', { koboPerKg })}</span>;
}

/** A date in Lagos, with the time unless `dateOnly`. */
export function When({ at, dateOnly }: { at: Instant; dateOnly?: boolean }): ReactNode {
  const { language } = useTranslation('common').i18n;
  return (
    <time className={styles.plain} dateTime={at}>
      {dateOnly ? formatDate(at, language) : formatDateTime(at, language)}
    </time>
  );
}

interface TotalProps {
  label: string;
  kobo: number;
  grams?: number;
  /** The screen's next action, as a `money` button. */
  action?: ReactNode;
  /** Notes under the sum. */
  children?: ReactNode;
}

/** The sum that a screen is about, as its largest text. */
export function Total({ label, kobo, grams, action, children }: TotalProps): ReactNode {
  return (
    <section className={styles.total} aria-label={label}>
      <div>
        <p className={styles.label}>{label}</p>
        <p className={styles.sums}>
          <Money kobo={kobo} size="xl" /> {grams !== undefined && <Weight grams={grams} size="lg" />}
        </p>
        {children && <div className={styles.notes}>{children}</div>}
      </div>
      {action && <div className={styles.action}>{action}</div>}
    </section>
  );
}
