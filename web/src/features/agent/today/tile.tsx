import { ChevronRight, RotateCw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { IconButton } from '../../../components/button.tsx';
import type { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import styles from './today.module.css';

interface TileProps<Data> {
  label: string;
  to: string;
  query: ComponentProps<typeof QueryState<Data>>['query'];
  figure: (data: Data) => ReactNode;
  /** Notes under the figure. */
  children: (data: Data) => ReactNode;
}

/** One figure, which leads to its screen. It loads and fails alone, and takes no more room when it fails. */
export function Tile<Data>({ label, to, query, figure, children }: TileProps<Data>): ReactNode {
  const { t } = useTranslation(['today', 'common']);
  if (query.data !== undefined) {
    return (
      <Link to={to} className={styles.tile}>
        <div>
          <h2>{label}</h2>
          <p className={styles.figure}>{figure(query.data)}</p>
          {children(query.data)}
        </div>
        <ChevronRight size={20} aria-hidden />
      </Link>
    );
  }
  if (!query.error) return <SkeletonRows count={1} />;
  return (
    <section className={styles.tile} aria-label={label}>
      <div role="alert">
        <h2>{label}</h2>
        <p>{t('unavailable')}</p>
      </div>
      <IconButton
        icon={RotateCw}
        label={t('common:tryAgain')}
        busy={query.isFetching}
        onClick={() => query.refetch()}
      />
    </section>
  );
}
