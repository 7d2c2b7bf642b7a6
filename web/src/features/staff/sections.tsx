import {
  Banknote,
  ChartColumn,
  Download,
  type LucideIcon,
  Mail,
  ReceiptText,
  ScrollText,
  Stamp,
  Store,
  Tags,
  Truck,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, Outlet } from 'react-router-dom';
import { consolePath, type Section } from './paths.ts';
import styles from './sections.module.css';

const sections: [Section, LucideIcon][] = [
  ['overview', ChartColumn],
  ['receiving', Truck],
  ['payouts', Banknote],
  ['approvals', Stamp],
  ['sales', ReceiptText],
  ['agents', Store],
  ['products', Tags],
  ['people', UsersRound],
  ['messages', Mail],
  ['reports', Download],
  ['audit', ScrollText],
];

/** The console's own navigation, above whichever screen is open. */
export function Sections(): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <>
      <nav className={styles.sections} aria-label={t('sections.label')}>
        {sections.map(([section, Icon]) => (
          <NavLink key={section} to={consolePath(section)} end={section === 'overview'}>
            <Icon size={18} aria-hidden />
            {t(`sections.${section}`)}
          </NavLink>
        ))}
      </nav>
      <Outlet />
    </>
  );
}
