import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Dialog } from '../../../components/dialog.tsx';
import { useWiderThan } from '../../../lib/use-browser-state.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import styles from './shell.module.css';
import { Sidebar } from './sidebar.tsx';
import { TabBar } from './tab-bar.tsx';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  const [menuOpen, setMenuOpen] = useState(false);
  const hasSidebar = useWiderThan(992);
  const openMenu = (): void => setMenuOpen(true);
  const closeMenu = (): void => setMenuOpen(false);

  // A screen reader starts each new screen at its content, as it would a new page at its top.
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (pathname !== shownPath.current) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className={styles.shell}>
      <a href="#content" className={styles.skip}>
        {t('skip')}
      </a>
      <Header menuOpen={menuOpen} onOpenMenu={openMenu} />
      <div className={styles.sidebar}>{hasSidebar && <Sidebar />}</div>
      {menuOpen && (
        <Dialog drawer title={t('menu')} onClose={closeMenu}>
          <Sidebar onChoose={closeMenu} />
        </Dialog>
      )}
      <div className={styles.body}>
        <main id="content" ref={main} tabIndex={-1} className={styles.main}>
          {children}
        </main>
        <Footer backToTop />
      </div>
      {!hasSidebar && <TabBar menuOpen={menuOpen} onOpenMenu={openMenu} />}
    </div>
  );
}
