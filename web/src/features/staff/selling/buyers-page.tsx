import { rolesWith } from '@tunlo/contracts/access';
import type { BuyerView } from '@tunlo/contracts/settlement/selling';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../components/data-table.tsx';
import { Money } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useFilter, useView } from '../parts/address.ts';
import { Noted, Open } from '../parts/cells.tsx';
import { SearchField } from '../parts/fields.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { consolePath } from '../paths.ts';
import { AddBuyer } from './buyer-form.tsx';
import { DebtCard } from './debt-card.tsx';

const views = ['name', 'debt'] as const;

function useColumns(): Column<BuyerView>[] {
  const { t } = useTranslation('invoices');
  return [
    {
      header: t('buyer'),
      kind: 'title',
      cell: ({ id, name, address, debt: { overpaidKobo } }) => (
        <Noted notes={[address, overpaidKobo > 0 && t('debt.overpaid', { overpaidKobo })]}>
          <Open section="buyers" id={id}>
            {name}
          </Open>
        </Noted>
      ),
    },
    { header: t('debt.owes'), kind: 'figure', cell: ({ debt }) => <Money kobo={debt.owedKobo} /> },
    {
      header: t('debt.overdue'),
      kind: 'figure',
      cell: ({ debt: { overdue } }) =>
        overdue.since && (
          <Noted notes={[t('debt.since', { since: overdue.since })]}>
            <Money kobo={overdue.amountKobo} />
          </Noted>
        ),
    },
  ];
}

export function BuyersPage(): ReactNode {
  const { t } = useTranslation(['invoices', 'operator']);
  const [search, setSearch] = useFilter('find');
  const [order, setOrder] = useView(views);
  const debts = trpc.operator.selling.debts.useQuery();
  const query = trpc.operator.selling.buyers.useInfiniteQuery({ search, order }, byCursor);
  const title = t('operator:sections.buyers');
  return (
    <Page title={title} lead={t('buyers.lead')} actions={useHasRole()(rolesWith.operator) && <AddBuyer />}>
      {debts.data && (
        <DebtCard title={t('debt.all')} debt={debts.data} listedAt={consolePath('dispatches')} />
      )}
      <SearchField label={t('buyers.search')} value={search} onSearch={setSearch} />
      <Tabs
        label={title}
        tabs={views.map((id) => ({ id, label: t(`buyers.views.${id}`) }))}
        value={order}
        onChange={setOrder}
      >
        <PagedTable
          query={query}
          empty={{ title: t(`buyers.empty.${order}`), advice: t('buyers.emptyAdvice') }}
          caption={title}
          columns={useColumns()}
          rowKey={({ id }) => id}
        />
      </Tabs>
    </Page>
  );
}
