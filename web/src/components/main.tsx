import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import styles from './main.module.css';

export function SkipLink(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <a href="#content" className={styles.skip}>
      {t('skip')}
    </a>
  );
}

/** A screen reader starts each new screen at its content, as it would a new page at its top. */
export function Main({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (pathname !== shownPath.current) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);
  return (
    <main id="content" ref={main} tabIndex={-1} className={className}>
      {children}
    </main>
  );
}
