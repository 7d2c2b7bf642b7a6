import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useFilter, useView } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { SearchField } from '../parts/fields.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { Batches } from './batches.tsx';
import { useDueColumns } from './due-columns.tsx';
import { DuePeople } from './due-people.tsx';
import { FoundPayouts } from './found-payouts.tsx';
import { HeldLoads } from './held-loads.tsx';
import { Strays } from './strays.tsx';

type Due = Outputs['operator']['money']['duesByStatus']['items'][number];

const views = [
  'held',
  'loads',
  'failed',
  'waiting',
  'paying',
  'paid',
  'cancelled',
  'batches',
  'strays',
] as const;
type View = (typeof views)[number];

const lists = { loads: <HeldLoads />, batches: <Batches />, strays: <Strays /> };

const isStatus = (view: View): view is DueStatus => !(view in lists);

function Dues({ status }: { status: DueStatus }): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const query = trpc.operator.money.duesByStatus.useInfiniteQuery({ status }, byCursor);
  const columns = useDueColumns<Due>(
    ({ binId, kind, saleNumber }) => (
      <Open section="sales" id={binId}>
        {t(`dues.ofSale.${kind}`, { saleNumber })}
      </Open>
    ),
    { header: t('dues.payee'), cell: (due) => <DuePeople {...due} /> },
  );
  return (
    <Stack>
      <p className="muted">{t(`payouts.about.${status}`)}</p>
      <PagedTable
        query={query}
        caption={t(`moneyStatuses.${status}`)}
        columns={columns}
        rowKey={({ id }) => id}
        empty={empty('dues')}
      />
    </Stack>
  );
}

export function PayoutsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const [view, setView] = useView(views);
  const [search, setSearch] = useFilter('find');
  const position = trpc.operator.money.position.useQuery().data;
  const hidden: Partial<Record<View, boolean>> = {
    batches: position?.provider !== 'manual',
    strays: !position?.attention.some(({ see }) => see === 'strays'),
  };

  function labelOf(id: View): string {
    if (!isStatus(id)) return t(`payouts.${id}`);
    const name = t(`moneyStatuses.${id}`);
    const total = id === 'paid' || id === 'cancelled' ? 0 : position?.dues[id].count;
    return total ? t('counted', { name, total }) : name;
  }

  const tabs = views.filter((id) => id === view || !hidden[id]).map((id) => ({ id, label: labelOf(id) }));
  return (
    <Page title={t('sections.payouts')}>
      <SearchField label={t('payouts.search')} value={search} onSearch={setSearch} />
      {search ? (
        <FoundPayouts search={search} />
      ) : (
        <Tabs label={t('show')} tabs={tabs} value={view} onChange={setView}>
          {isStatus(view) ? <Dues status={view} /> : lists[view]}
        </Tabs>
      )}
    </Page>
  );
}
