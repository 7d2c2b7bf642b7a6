import { Search } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch, useNavigate } from 'react-router-dom';
import { IconButton } from '../../../components/button.tsx';
import { useFilter } from '../parts/address.ts';
import { useRole } from '../parts/use-role.ts';
import { consolePath, findPath } from '../paths.ts';

const LONGEST_SEARCH = 100;

export function SearchBox(): ReactNode {
  const { t } = useTranslation('operator');
  const navigate = useNavigate();
  const [inAddress] = useFilter('find');
  const shown = useMatch(consolePath('search')) ? inAddress : '';
  const role = useRole();

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const term = String(new FormData(event.currentTarget).get('find')).trim();
    if (term) void navigate(findPath('search', term), { replace: term === shown });
  }

  return (
    <search>
      <form onSubmit={search}>
        <input
          key={shown}
          name="find"
          type="search"
          autoComplete="off"
          maxLength={LONGEST_SEARCH}
          defaultValue={shown}
          placeholder={t(`search.hints.${role}`)}
          aria-label={t('search.label')}
        />
        <IconButton type="submit" icon={Search} label={t('sections.search')} />
      </form>
    </search>
  );
}
