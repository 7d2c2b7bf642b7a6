import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import { ages, type DispatchView } from '@tunlo/contracts/settlement/selling';
import { startOfLagosDay } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Weight, When } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useFilter, useView } from '../parts/address.ts';
import { Noted, Open } from '../parts/cells.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { consolePath } from '../paths.ts';
import { StatusBadge } from './status-badge.tsx';

const views = ['all', 'unpaid', 'overdue', 'overpaid'] as const;

type OfBuyer = { buyerId?: string };

function AllInvoices({ buyerId }: OfBuyer): ReactNode {
  const { t } = useTranslation('invoices');
  const filter = useDateFilter();
  const query = trpc.operator.selling.dispatches.useInfiniteQuery({ ...filter.days, buyerId }, filter.paging);
  const columns: DatedColumn<DispatchView>[] = [
    { header: t('invoice'), kind: 'title', cell: ({ invoiceNumber }) => formatInvoiceNumber(invoiceNumber) },
    buyerId
      ? { header: t('depot'), cell: ({ depot }) => depot.name }
      : { header: t('buyer'), cell: ({ buyer }) => buyer.name },
    { header: t('weight'), kind: 'figure', cell: ({ weightGrams }) => <Weight grams={weightGrams} /> },
    { header: t('total'), kind: 'sum', cell: ({ totalKobo }) => <Money kobo={totalKobo} /> },
    { header: t('status'), kind: 'status', cell: (dispatch) => <StatusBadge {...dispatch} /> },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t('list.views.all')}
      columns={columns}
      dateOf={({ at }) => at}
      linkOf={({ id }) => consolePath('dispatches', id)}
      empty={<EmptyState title={t('list.empty.all')}>{t('list.emptyAdvice')}</EmptyState>}
    />
  );
}

function useColumns(left: 'outstanding' | 'overpaid'): Column<DispatchView>[] {
  const { t } = useTranslation('invoices');
  return [
    {
      header: t('invoice'),
      kind: 'title',
      cell: ({ id, invoiceNumber, buyer }) => (
        <Noted notes={[buyer.name]}>
          <Open section="dispatches" id={id}>
            {formatInvoiceNumber(invoiceNumber)}
          </Open>
        </Noted>
      ),
    },
    { header: t('dueOn'), cell: ({ dueOn }) => <When at={startOfLagosDay(dueOn)} dateOnly /> },
    { header: t('status'), cell: (dispatch) => <StatusBadge {...dispatch} /> },
    { header: t('total'), kind: 'figure', cell: ({ totalKobo }) => <Money kobo={totalKobo} /> },
    { header: t(left), kind: 'figure', cell: (dispatch) => <Money kobo={dispatch[`${left}Kobo`]} /> },
  ];
}

function OpenInvoices({ only, buyerId }: OfBuyer & { only: 'unpaid' | 'overdue' | 'overpaid' }): ReactNode {
  const { t } = useTranslation('invoices');
  const [chosen, choose] = useFilter('age');
  const age = only === 'unpaid' ? ages.find((one) => one === chosen) : undefined;
  const query = trpc.operator.selling.openInvoices.useInfiniteQuery({ only: age ?? only, buyerId }, byCursor);
  return (
    <Stack>
      {only === 'unpaid' && (
        <SelectField
          label={t('list.age')}
          placeholder={t('list.anyAge')}
          options={ages.map((value) => ({ value, label: t(`debt.ages.${value}`) }))}
          value={age ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <PagedTable
        query={query}
        empty={{ title: t(`list.empty.${age ? 'found' : only}`), advice: '' }}
        caption={t(`list.views.${only}`)}
        columns={useColumns(only === 'overpaid' ? only : 'outstanding')}
        rowKey={({ id }) => id}
      />
    </Stack>
  );
}

export function FoundInvoices({ search }: { search: string }): ReactNode {
  const { t } = useTranslation('invoices');
  const columns = useColumns('outstanding');
  const query = trpc.operator.selling.find.useQuery({ search });
  return (
    <QueryState query={query}>
      {({ items }) =>
        items.length > 0 ? (
          <DataTable caption={t('list.search')} columns={columns} rows={items} rowKey={({ id }) => id} />
        ) : (
          <EmptyState title={t('list.empty.found')}>{t('list.foundAdvice')}</EmptyState>
        )
      }
    </QueryState>
  );
}

export function InvoiceLists({ buyerId }: OfBuyer): ReactNode {
  const { t } = useTranslation('invoices');
  const [view, setView] = useView(views);
  const tabs = views.map((id) => ({ id, label: t(`list.views.${id}`) }));
  return (
    <Tabs label={t('status')} tabs={tabs} value={view} onChange={setView}>
      {view === 'all' ? <AllInvoices buyerId={buyerId} /> : <OpenInvoices only={view} buyerId={buyerId} />}
    </Tabs>
  );
}
