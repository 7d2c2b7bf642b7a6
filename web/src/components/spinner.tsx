import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './spinner.module.css';

export function Spinner({ size = 30 }: { size?: number }): ReactNode {
  return <span className={styles.spinner} style={{ width: size, height: size }} aria-hidden />;
}

/** Holds a screen's place while its code or its user is on the way. */
export function ScreenSpinner(): ReactNode {
  // Shown as a Suspense fallback, so it must not suspend itself.
  const { t, ready } = useTranslation('common', { useSuspense: false });
  return (
    <div className={styles.screen} role="status">
      <Spinner />
      {ready && <span className="visually-hidden">{t('loading')}</span>}
    </div>
  );
}
