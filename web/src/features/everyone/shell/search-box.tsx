import { Search } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { createSearchParams, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { IconButton } from '../../../components/button.tsx';
import styles from './header.module.css';

/** A search made on a category's page stays in that category. */
const CATEGORY_PAGE = /^\/dashboard\/(home_wastes|industry_waste|rawmaterial)\/?$/;

export function SearchBox(): ReactNode {
  const { t } = useTranslation('shell');
  const { pathname } = useLocation();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const onCatalogue = CATEGORY_PAGE.test(pathname) || /^\/dashboard\/?$/.test(pathname);
  const current = (onCatalogue && params.get('search')) || '';

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const term = String(new FormData(event.currentTarget).get('search')).trim();
    void navigate({
      pathname: onCatalogue ? pathname : '/dashboard',
      search: term && `?${createSearchParams({ search: term })}`,
    });
  }

  return (
    <search className={styles.search}>
      <form onSubmit={search}>
        <input
          key={pathname + current}
          name="search"
          type="search"
          maxLength={100}
          defaultValue={current}
          placeholder={t('search.placeholder')}
          aria-label={t('search.label')}
        />
        <IconButton type="submit" icon={Search} label={t('search.button')} />
      </form>
    </search>
  );
}
