import { type Category, categories } from '@tunlo/contracts/catalogue/categories';
import { Boxes, Factory, type LucideIcon, Milk } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation } from 'react-router-dom';
import styles from './category-links.module.css';
import { categoryPaths } from './paths.ts';

const icons: Record<Category, LucideIcon> = { household: Milk, raw: Boxes, industrial: Factory };

/** A search is carried along, so that the links narrow it. */
export function CategoryLinks(): ReactNode {
  const { t } = useTranslation('catalogue');
  const { search } = useLocation();
  return (
    <nav className={styles.links} aria-label={t('categories.label')}>
      {categories.map((category) => {
        const Icon = icons[category];
        return (
          <NavLink key={category} to={{ pathname: categoryPaths[category], search }} className={styles.link}>
            <Icon size={22} aria-hidden />
            {t(`categories.${category}`)}
          </NavLink>
        );
      })}
    </nav>
  );
}
