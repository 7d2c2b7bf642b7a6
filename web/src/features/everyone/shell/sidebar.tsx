import { roleOf } from '@tunlo/contracts/caller';
import type { ParseKeys } from 'i18next';
import {
  Bell,
  ClipboardCheck,
  Factory,
  Gauge,
  HandCoins,
  Headset,
  History,
  House,
  type LucideIcon,
  Milk,
  Scale,
  Settings,
  ShoppingBasket,
  Store,
  Sun,
  Truck,
  UserRound,
  Wallet,
  Warehouse,
  Wheat,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { type User, useUser } from '../../../lib/session.ts';
import { LanguagePicker } from './language-picker.tsx';
import styles from './sidebar.module.css';

interface Section {
  heading?: ParseKeys<'shell'>;
  isFor?: (user: User) => boolean;
  links: [label: ParseKeys<'shell'>, path: string, icon: LucideIcon][];
}

const HOME = '/dashboard';

const sections: Section[] = [
  {
    links: [
      ['nav.home', HOME, House],
      ['nav.household', '/dashboard/home_wastes', Milk],
      ['nav.industrial', '/dashboard/industry_waste', Factory],
      ['nav.raw', '/dashboard/rawmaterial', Wheat],
    ],
  },
  {
    heading: 'nav.staff',
    isFor: (user) => roleOf(user) !== null,
    links: [['nav.operator', '/dashboard/operator', Gauge]],
  },
  {
    heading: 'nav.agents',
    isFor: (user) => user.isAgent,
    links: [
      ['nav.today', '/dashboard/today', Sun],
      ['nav.pending', '/dashboard/pending', Scale],
      ['nav.walkIn', '/dashboard/walk_in', HandCoins],
      ['nav.validationHistory', '/dashboard/validation_history', ClipboardCheck],
      ['nav.deliveryHistory', '/dashboard/delivery', Truck],
      ['nav.stock', '/dashboard/stock', Warehouse],
    ],
  },
  {
    heading: 'nav.pages',
    links: [
      ['nav.bin', '/dashboard/bin', ShoppingBasket],
      ['nav.sellHistory', '/dashboard/sell_history', History],
      ['nav.payment', '/dashboard/payment', Wallet],
      ['nav.notification', '/dashboard/notifications', Bell],
      ['nav.profile', '/dashboard/profile', UserRound],
      ['nav.settings', '/dashboard/settings', Settings],
      ['nav.contact', '/dashboard/contact', Headset],
    ],
  },
];

export function Sidebar({ onChoose }: { onChoose?: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  const user = useUser();
  const shown = sections.filter(({ isFor }) => isFor?.(user) ?? true);
  return (
    <nav className={styles.nav} aria-label={t('nav.label')}>
      <LanguagePicker />
      {shown.map(({ heading, links }) => (
        <div key={heading ?? HOME}>
          {heading && <h2 className={styles.heading}>{t(heading)}</h2>}
          {links.map(([label, path, Icon]) => (
            <NavLink key={path} to={path} end={path === HOME} className={styles.link} onClick={onChoose}>
              <Icon size={20} aria-hidden />
              {t(label)}
            </NavLink>
          ))}
        </div>
      ))}
      {!user.isAgent && !roleOf(user) && (
        <ButtonLink
          to="/dashboard/agentRegistration"
          variant="secondary"
          icon={Store}
          block
          onClick={onChoose}
        >
          {t('nav.becomeAgent')}
        </ButtonLink>
      )}
    </nav>
  );
}
