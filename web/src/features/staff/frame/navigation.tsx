import type words from '@tunlo/words/locales/en/screens/operator.json';
import { type LucideIcon, ShoppingBasket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router-dom';
import { consolePath, type Section } from '../paths.ts';
import styles from './navigation.module.css';

export type Group = keyof (typeof words)['frame']['groups'];
export type SectionLink = { group: Group; name: Section; icon: LucideIcon };

interface NavigationProps {
  links: readonly SectionLink[];
  onChoose?: () => void;
}

export function Navigation({ links, onChoose }: NavigationProps): ReactNode {
  const { t } = useTranslation('operator');
  const groups = [...new Set(links.map(({ group }) => group))];
  return (
    <nav className={styles.nav} aria-label={t('frame.label')}>
      {groups.map((group) => (
        <div key={group}>
          <h2>{t(`frame.groups.${group}`)}</h2>
          {links
            .filter((link) => link.group === group)
            .map(({ name, icon: Icon }) => (
              <NavLink key={name} to={consolePath(name)} end={name === 'todo'} onClick={onChoose}>
                <Icon size={18} aria-hidden />
                {t(`sections.${name}`)}
              </NavLink>
            ))}
        </div>
      ))}
      <div className={styles.exit}>
        <Link to="/dashboard">
          <ShoppingBasket size={18} aria-hidden />
          {t('frame.sellersSide')}
        </Link>
      </div>
    </nav>
  );
}
