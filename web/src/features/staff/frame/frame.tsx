import { Bell, Menu } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Logo } from '../../../components/logo.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useWiderThan } from '../../../lib/use-browser-state.ts';
import { consolePath } from '../paths.ts';
import styles from './frame.module.css';
import { Navigation, type SectionLink } from './navigation.tsx';
import { SearchBox } from './search-box.tsx';

const MOST_COUNTED = 99;

function BellLink(): ReactNode {
  const { t } = useTranslation('shell');
  const count = trpc.inbox.unreadCount.useQuery().data ?? 0;
  return (
    <Link to={consolePath('notifications')} className={styles.bell} aria-label={t('bell', { count })}>
      <Bell aria-hidden />
      {count > 0 && <Badge tone="waiting">{count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}</Badge>}
    </Link>
  );
}

/** Takes the focus at each new screen, so that a screen reader starts there. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const [firstPath, setFirstPath] = useState<string | null>(pathname);
  useEffect(() => {
    if (pathname === firstPath) return;
    setFirstPath(null);
    main.current?.focus({ preventScroll: true });
  }, [pathname, firstPath]);
  return (
    <main id="content" ref={main} tabIndex={-1} className={styles.main}>
      {children}
    </main>
  );
}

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
      <a href="#content" className={styles.skip}>
        {t('skip')}
      </a>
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
          <BellLink />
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
      <Main>{children}</Main>
    </div>
  );
}
