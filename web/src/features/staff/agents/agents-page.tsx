import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../components/data-table.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useFilter, useView } from '../parts/address.ts';
import { Noted, Open } from '../parts/cells.tsx';
import { SearchField } from '../parts/fields.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { type Agent, AgentBadges } from './agent-badges.tsx';

const views = ['all', 'unverified', 'flagged', 'twins', 'moved', 'suspended'] as const;

export function AgentsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const [filter, setFilter] = useView(views);
  const [search, setSearch] = useFilter('find');
  const query = trpc.operator.agents.list.useInfiniteQuery({ filter, search }, byCursor);
  const columns: Column<Agent>[] = [
    {
      header: t('columns.agent'),
      kind: 'title',
      cell: ({ id, username, name, lga, state, twins }) => (
        <Noted
          notes={[name, t('agents.place', { lga, state }), ...twins.map((twin) => t('agents.twinOf', twin))]}
        >
          <Open section="agents" id={id}>
            {username}
          </Open>
        </Noted>
      ),
    },
    { header: t('columns.status'), cell: (agent) => <AgentBadges agent={agent} /> },
    {
      header: t('agents.stock'),
      kind: 'figure',
      cell: ({ stock }) => <Weight grams={stock.inStoreGrams + stock.deliveredGrams} />,
    },
    {
      header: t('agents.exposure'),
      kind: 'figure',
      cell: ({ money }) => money && <Money kobo={money.exposureKobo} />,
    },
    {
      header: t('agents.limit'),
      kind: 'figure',
      cell: ({ money }) => money && <Money kobo={money.limitKobo} />,
    },
  ];
  const tabs = views.map((id) => ({ id, label: t(`agents.views.${id}`) }));
  return (
    <Page title={t('sections.agents')}>
      <SearchField label={t('agents.search')} value={search} onSearch={setSearch} />
      <Tabs label={t('show')} tabs={tabs} value={filter} onChange={setFilter}>
        <PagedTable
          query={query}
          caption={t('sections.agents')}
          columns={columns}
          rowKey={({ id }) => id}
          empty={empty('agents')}
        />
      </Tabs>
    </Page>
  );
}
