import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './stars.module.css';

const scale = [1, 2, 3, 4, 5];

/** A rating out of five, to the nearest star. */
export function Stars({ value }: { value: number }): ReactNode {
  const { t } = useTranslation('common');
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={t('stars.outOfFive', { value: Number(value.toFixed(1)) })}
    >
      {scale.map((star) => (
        <Star
          key={star}
          size={16}
          className={star <= Math.round(value) ? styles.lit : styles.unlit}
          aria-hidden
        />
      ))}
    </span>
  );
}

export function StarPicker(props: {
  label: string;
  value: number;
  onChange: (stars: number) => void;
}): ReactNode {
  const { t } = useTranslation('common');
  return (
    <fieldset className={styles.stars} aria-label={props.label}>
      {scale.map((star) => (
        <button
          key={star}
          type="button"
          className={styles.pick}
          aria-label={t('stars.count', { count: star })}
          aria-pressed={star === props.value}
          onClick={() => props.onChange(star)}
        >
          <Star size={32} className={star <= props.value ? styles.lit : styles.unlit} aria-hidden />
        </button>
      ))}
    </fieldset>
  );
}
