import { Menu } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../../components/button.tsx';
import { BellLink } from '../../../components/count-link.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Logo } from '../../../components/logo.tsx';
import { Main, SkipLink } from '../../../components/main.tsx';
import { useWiderThan } from '../../../lib/use-browser-state.ts';
import { consolePath } from '../paths.ts';
import styles from './frame.module.css';
import { Navigation, type SectionLink } from './navigation.tsx';
import { SearchBox } from './search-box.tsx';

interface FrameProps {
  links: readonly SectionLink[];
  account: ReactNode;
  children: ReactNode;
}

/** What is around every screen of the console. Its navigation is a sidebar at a desk, and a drawer on a phone. */
export function Frame({ links, account, children }: FrameProps): ReactNode {
  const { t } = useTranslation('shell');
  const atDesk = useWiderThan(992);
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  return (
    <div className={styles.frame}>
      <SkipLink />
      <header className={styles.header}>
        <div className={styles.brand}>
          {!atDesk && (
            <IconButton
              icon={Menu}
              label={t('menu')}
              aria-expanded={menuOpen}
              onClick={() => setMenuOpen(true)}
            />
          )}
          <Logo to={consolePath('todo')} />
        </div>
        <div className={styles.search}>
          <SearchBox />
        </div>
        <div className={styles.tools}>
          <BellLink to={consolePath('notifications')} />
          {account}
        </div>
      </header>
      {atDesk && (
        <div className={styles.sidebar}>
          <Navigation links={links} />
        </div>
      )}
      {!atDesk && menuOpen && (
        <Dialog drawer title={t('menu')} onClose={closeMenu}>
          <Navigation links={links} onChoose={closeMenu} />
        </Dialog>
      )}
      <Main className={styles.main}>{children}</Main>
    </div>
  );
}
