import { Bell, type LucideIcon, Menu, ShoppingBasket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { IconButton } from '../../../components/button.tsx';
import { Logo } from '../../../components/logo.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { useMyBin } from '../../../lib/offline/use-my-bin.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AccountMenu } from './account-menu.tsx';
import styles from './header.module.css';
import { SearchBox } from './search-box.tsx';

const MOST_COUNTED = 99;

function CountLink({
  to,
  icon: Icon,
  label,
  count,
}: {
  to: string;
  icon: LucideIcon;
  label: string;
  count: number;
}): ReactNode {
  return (
    <Link to={to} className={styles.countLink} aria-label={label}>
      <Icon aria-hidden />
      {count > 0 && <span className={styles.count}>{count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}</span>}
    </Link>
  );
}

export function Header({ menuOpen, onOpenMenu }: { menuOpen: boolean; onOpenMenu: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  // A badge whose service is down shows no number. The screen behind it says what is wrong.
  const unread = trpc.inbox.unreadCount.useQuery().data ?? 0;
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
        <CountLink
          to="/dashboard/notifications"
          icon={Bell}
          label={t('bell', { count: unread })}
          count={unread}
        />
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
