import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './skeleton.module.css';

function Skeleton({
  shape,
  count,
  className,
}: {
  shape: 'row' | 'card';
  count: number;
  className?: string;
}): ReactNode {
  const { t } = useTranslation('common');
  const places = Array.from({ length: count }, (_, place) => place);
  return (
    <div className={className} role="status" aria-label={t('loading')}>
      {places.map((place) => (
        <div key={place} className={styles[shape]} data-skeleton={shape} />
      ))}
    </div>
  );
}

export function SkeletonRows({ count = 5 }: { count?: number }): ReactNode {
  return <Skeleton shape="row" count={count} className={styles.rows} />;
}

/** Give it the class of the grid that it stands in for, so that nothing jumps when the cards arrive. */
export function SkeletonCards({
  count = 6,
  className = styles.cards,
}: {
  count?: number;
  className?: string;
}): ReactNode {
  return <Skeleton shape="card" count={count} className={className} />;
}
