import { Menu, ShoppingBasket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../../components/button.tsx';
import { BellLink, CountLink } from '../../../components/count-link.tsx';
import { Logo } from '../../../components/logo.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { useMyBin } from '../../../lib/offline/use-my-bin.ts';
import { AccountMenu } from './account-menu.tsx';
import styles from './header.module.css';
import { SearchBox } from './search-box.tsx';

export function Header({ menuOpen, onOpenMenu }: { menuOpen: boolean; onOpenMenu: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  const bin = useMyBin().data;
  const inBin = bin ? acceptedLines(bin).length : 0;
  return (
    <header className={styles.header}>
      <div className={styles.brand}>
        <span className={styles.toggle}>
          <IconButton icon={Menu} label={t('menu')} aria-expanded={menuOpen} onClick={onOpenMenu} />
        </span>
        <Logo to="/dashboard" />
      </div>
      <SearchBox />
      <div className={styles.tools}>
        <BellLink to="/dashboard/notifications" />
        <CountLink
          to="/dashboard/bin"
          icon={ShoppingBasket}
          label={t('bin', { count: inBin })}
          count={inBin}
        />
        <AccountMenu />
      </div>
    </header>
  );
}
