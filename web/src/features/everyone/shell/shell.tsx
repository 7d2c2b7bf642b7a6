import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../components/dialog.tsx';
import { Main, SkipLink } from '../../../components/main.tsx';
import { useWiderThan } from '../../../lib/use-browser-state.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import styles from './shell.module.css';
import { Sidebar } from './sidebar.tsx';
import { TabBar } from './tab-bar.tsx';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('shell');
  const [menuOpen, setMenuOpen] = useState(false);
  const hasSidebar = useWiderThan(992);
  const openMenu = (): void => setMenuOpen(true);
  const closeMenu = (): void => setMenuOpen(false);

  return (
    <div className={styles.shell}>
      <SkipLink />
      <Header menuOpen={menuOpen} onOpenMenu={openMenu} />
      <div className={styles.sidebar}>{hasSidebar && <Sidebar />}</div>
      {menuOpen && (
        <Dialog drawer title={t('menu')} onClose={closeMenu}>
          <Sidebar onChoose={closeMenu} />
        </Dialog>
      )}
      <div className={styles.body}>
        <Main className={styles.main}>{children}</Main>
        <Footer backToTop />
      </div>
      {!hasSidebar && <TabBar menuOpen={menuOpen} onOpenMenu={openMenu} />}
    </div>
  );
}
