import { rolesWith } from '@tunlo/contracts/access';
import type { Profile } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { When } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useFilter, useView } from '../parts/address.ts';
import { Noted, PersonLink } from '../parts/cells.tsx';
import { SearchField } from '../parts/fields.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';

const views = ['everyone', 'staff'] as const;

export function PeoplePage(): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const [view, setView] = useView(views);
  const [search, setSearch] = useFilter('find');
  const appoints = useHasRole()(rolesWith.operator);
  const query = trpc.operator.people.find.useInfiniteQuery({ search, staffOnly: view === 'staff' }, byCursor);
  const columns: Column<Profile>[] = [
    {
      header: t('columns.name'),
      kind: 'title',
      cell: (user) => (
        <Noted notes={[user.username, user.email]}>
          <PersonLink person={user} />
        </Noted>
      ),
    },
    { header: t('columns.phone'), cell: ({ phone }) => formatPhone(phone) },
    {
      header: t('people.role'),
      cell: (user) => {
        const role = roleOf(user);
        return role && <Badge tone="good">{t(`people.roles.${role}`)}</Badge>;
      },
    },
    { header: t('columns.joined'), cell: ({ joinedAt }) => <When at={joinedAt} dateOnly /> },
  ];
  const tabs = views.map((id) => ({ id, label: t(`people.views.${id}`) }));
  return (
    <Page title={t('sections.people')} lead={t(appoints ? 'people.lead' : 'people.leadToRead')}>
      <SearchField label={t('people.search')} value={search} onSearch={setSearch} />
      <Tabs label={t('show')} tabs={tabs} value={view} onChange={setView}>
        <PagedTable
          query={query}
          caption={t('sections.people')}
          columns={columns}
          rowKey={({ id }) => id}
          empty={empty('people')}
        />
      </Tabs>
    </Page>
  );
}
