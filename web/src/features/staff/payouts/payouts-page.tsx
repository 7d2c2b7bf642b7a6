import type { DueStatus } from '@tunlo/contracts/settlement/events';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useFilter } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { SearchField } from '../parts/fields.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { Batches } from './batches.tsx';
import { useDueColumns } from './due-columns.tsx';
import { DuePeople } from './due-people.tsx';
import { EndedDues } from './ended-dues.tsx';
import { FoundPayouts } from './found-payouts.tsx';
import { HeldLoads } from './held-loads.tsx';
import { openingView, type View } from './opening-view.ts';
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

const lists = { loads: <HeldLoads />, batches: <Batches />, strays: <Strays /> };

const isStatus = (view: View): view is DueStatus => !(view in lists);
const isOver = (status: DueStatus): status is 'paid' | 'cancelled' =>
  status === 'paid' || status === 'cancelled';

function OpenDues({ status }: { status: DueStatus }): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const query = trpc.operator.money.duesByStatus.useInfiniteQuery({ status, oldestFirst: true }, byCursor);
  const columns = useDueColumns<Due>(
    ({ binId, kind, saleNumber }) => (
      <Open section="sales" id={binId}>
        {t(`dues.ofSale.${kind}`, { saleNumber })}
      </Open>
    ),
    { header: t('dues.payee'), cell: (due) => <DuePeople {...due} /> },
  );
  return (
    <PagedTable
      query={query}
      caption={t(`moneyStatuses.${status}`)}
      columns={columns}
      rowKey={({ id }) => id}
      empty={empty('dues')}
    />
  );
}

function Dues({ status }: { status: DueStatus }): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Stack>
      <p className="muted">{t(`payouts.about.${status}`)}</p>
      {isOver(status) ? <EndedDues status={status} /> : <OpenDues status={status} />}
    </Stack>
  );
}

export function PayoutsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const [chosen, setView] = useFilter('view');
  const [search, setSearch] = useFilter('find');
  const { data: position, isPending, isFetching } = trpc.operator.money.position.useQuery();
  // Settled once, from a fresh answer, so that the tab does not change under someone who has just emptied it.
  const [opening, setOpening] = useState<View>();
  if (!opening && !isPending && !isFetching) setOpening(position ? openingView(position) : 'held');
  const view = views.find((id) => id === chosen) ?? opening;
  const hidden: Partial<Record<View, boolean>> = {
    batches: position?.provider !== 'manual',
    strays: !position?.attention.some(({ see }) => see === 'strays'),
  };

  function labelOf(id: View): string {
    if (!isStatus(id)) return t(`payouts.${id}`);
    const name = t(`moneyStatuses.${id}`);
    const total = isOver(id) ? 0 : position?.dues[id].count;
    return total ? t('counted', { name, total }) : name;
  }

  const tabs = views.filter((id) => id === view || !hidden[id]).map((id) => ({ id, label: labelOf(id) }));
  return (
    <Page title={t('sections.payouts')}>
      <SearchField label={t('payouts.search')} value={search} onSearch={setSearch} />
      {search && <FoundPayouts search={search} />}
      {!search && !view && <SkeletonRows />}
      {!search && view && (
        <Tabs label={t('show')} tabs={tabs} value={view} onChange={setView}>
          {isStatus(view) ? <Dues status={view} /> : lists[view]}
        </Tabs>
      )}
    </Page>
  );
}
