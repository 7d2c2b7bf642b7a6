import type { ParseKeys } from 'i18next';
import {
  Ellipsis,
  HandCoins,
  History,
  type LucideIcon,
  Scale,
  ShoppingBasket,
  Sun,
  Tag,
  Truck,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { useUser } from '../../../lib/session.ts';
import styles from './tab-bar.module.css';

/** `screens` are those under `/dashboard/` on which the tab is the current one. */
type Tab = { label: ParseKeys<'shell'>; to: string; Icon: LucideIcon; screens: RegExp };

const sellerTabs: Tab[] = [
  {
    label: 'tabs.prices',
    to: '/dashboard',
    Icon: Tag,
    screens: /^($|home_wastes|industry_waste|rawmaterial|meterialdetails)/,
  },
  {
    label: 'tabs.bin',
    to: '/dashboard/bin',
    Icon: ShoppingBasket,
    screens: /^(bin|get_agent|collection|[^/]+\/sell\/)/,
  },
  { label: 'tabs.sales', to: '/dashboard/sell_history', Icon: History, screens: /^(sell_history|receipts)/ },
  { label: 'tabs.money', to: '/dashboard/payment', Icon: Wallet, screens: /^payment/ },
];

const agentTabs: Tab[] = [
  { label: 'tabs.today', to: '/dashboard/today', Icon: Sun, screens: /^today/ },
  { label: 'tabs.waiting', to: '/dashboard/pending', Icon: Scale, screens: /^(pending|validate)/ },
  { label: 'tabs.walkIn', to: '/dashboard/walk_in', Icon: HandCoins, screens: /^walk_in/ },
  {
    label: 'tabs.stock',
    to: '/dashboard/validation_history',
    Icon: Truck,
    screens: /^(validation_history|stock|delivery)/,
  },
];

/** The day's four screens under the thumb, and the menu for the rest. */
export function TabBar({ menuOpen, onOpenMenu }: { menuOpen: boolean; onOpenMenu: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  const screen = useLocation().pathname.replace(/^\/dashboard\/?/, '');
  const tabs = useUser().isAgent ? agentTabs : sellerTabs;
  return (
    <nav className={styles.bar} aria-label={t('tabs.label')}>
      {tabs.map(({ label, to, Icon, screens }) => (
        <Link key={to} to={to} className={styles.tab} aria-current={screens.test(screen) || undefined}>
          <Icon aria-hidden />
          {t(label)}
        </Link>
      ))}
      <button type="button" className={styles.tab} aria-expanded={menuOpen} onClick={onOpenMenu}>
        <Ellipsis aria-hidden />
        {t('tabs.more')}
      </button>
    </nav>
  );
}
